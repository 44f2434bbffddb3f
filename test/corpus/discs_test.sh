#!/bin/sh
# Real games play alike from a folder, from archives and from disc images.
. "$MATINEE_SOURCE/test/support/discs.sh"
need_corpus

mkdir MYLK mylk
for file in "$MATINEE_CORPUS"/games/mylk/*; do
	cp "$file" MYLK
	cp "$file" "mylk/$(echo "${file##*/}" | tr A-Z a-z)"
done
mylk() { frames_of "$1" --input "$MATINEE_SOURCE/test/corpus/mylk.input" --seconds 12; }
expected=$(mylk MYLK)
check "MYLK reaches its second movie" grep -q MMAGER run.csv
for case in MYLK mylk; do
	make_all $case
	for kind in zip 7z iso cue hfs; do
		check_equal "and is the same from $case.$kind" "$expected" "$(mylk $case.$kind)"
	done
done

# number_at FILE OFFSET: four bytes, the highest first.
number_at() { od -A n -t u1 -j "$2" -N 4 "$1" | awk '{ print (($1 * 256 + $2) * 256 + $3) * 256 + $4 }'; }

# apple_double FILE: the type and the resource fork of a MacBinary file that has no data fork.
apple_double() {
	size=$(number_at "$1" 87)
	bytes 333319 131072 0 0 0 0 && printf '\0\2' && bytes 9 50 32 2 82 "$size"
	bytes "$(number_at "$1" 65)" "$(number_at "$1" 69)" 0 0 0 0 0 0
	tail -c +129 "$1" | head -c "$size"
}

old() { frames_of "$1" --frames 20 2>/dev/null; }
for movie in "$MATINEE_CORPUS"/director-tests/D3-mac/*; do
	[ "${movie##*.}" = md ] && continue
	rm -rf double double.zip __MACOSX binary && mkdir -p double __MACOSX/double binary
	: >double/Movie
	apple_double "$movie" >__MACOSX/double/._Movie
	zip -q -0 -r double.zip double __MACOSX
	mv __MACOSX/double/._Movie double
	new_hfs old.hfs 1440 Old && hcopy -m "$movie" :Movie
	cp "$movie" binary/Movie.bin && genisoimage -quiet -apple --macbin -R -J -o old.iso binary
	expected=$(old "$movie")
	check_equal "${movie##*/} is the same from AppleDouble, __MACOSX, HFS and Apple's ISO 9660" \
		"${expected:-a run} $expected $expected $expected" \
		"$(old double) $(old double.zip) $(old old.hfs) $(old old.iso)"
done

# As the first release named it, after the whole MacBinary file.
movie=$MATINEE_CORPUS/director-tests/D4-mac/puppetSprite-test.bin
crc=$(gzip -c <"$movie" | tail -c 8 | od -A n -t x1 -N 4 | awk '{ print $4 $3 $2 $1 }')
"$MATINEE" "$movie" --headless --frames 5 --record new.recording 2>/dev/null
sed "s/^game [0-9a-f]*/game $(printf %08x "$(wc -c <"$movie")")$crc/" new.recording >old.recording
check "a MacBinary movie's fingerprint is its data fork's" test "$(cksum <old.recording)" != "$(cksum <new.recording)"
check "and the whole file's is accepted too" "$MATINEE" "$movie" --headless --replay old.recording
folder=$XDG_DATA_HOME/matinee/saves/puppetsprite_test-$crc
mkdir -p "$folder" && printf kept >"$folder/score"
check_equal "as is the save folder of that name" '-- "kept"' "$("$MATINEE" "$movie" --headless --frames 5 \
	--do 'set gFile = FileIO(mNew, "read", "score")' --do 'put gFile(mReadFile)' 2>/dev/null | grep kept)"
