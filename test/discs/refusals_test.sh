#!/bin/sh
# Damaged images, installers, and entries that lead outside.
. "$MATINEE_SOURCE/test/support/discs.sh"

mkdir game
cp "${MATINEE%/*}/dists/sample/sample.dir" game/GAME.DIR
make_all game

says() {
	words=$1
	shift
	"$MATINEE" "$@" 2>said
	status=$?
	cat said
	[ $status = 1 ] && grep -q -F -e "$words" said
}
# refused WORDS GAME: by playing and by info alike.
refused() {
	check "$2: $1" says "$1" "$2" --headless --frames 1
	check "$2: info too" says "$1" info "$2"
}
# spoil FILE OFFSET: overwrites 64 bytes.
spoil() { printf '%064d' 0 | dd of="$1" bs=1 seek="$2" conv=notrunc 2>/dev/null; }

head -c 70000 game.iso >cut.iso && refused "truncated: GAME.DIR lies beyond its end" cut.iso
head -c 33000 game.iso >stub.iso && refused "truncated" stub.iso
head -c 9000 game.iso >blank.iso && refused "does not start as a disc image" blank.iso
head -c 4000 game.hfs >cut.hfs && refused "truncated" cut.hfs
head -c 4000 game.zip >cut.zip && refused "zip archive is truncated" cut.zip
head -c 4000 game.7z >cut.7z && refused "7z archive is truncated" cut.7z
cp game.zip bad.zip && spoil bad.zip 3000 && refused "GAME.DIR: the zip archive is truncated or damaged" bad.zip
# The list of files, 76 bytes from the end, says that 8 MiB were packed into nothing.
zip -q -j -X hollow.zip game/GAME.DIR
printf '\0\0\0\0\0\0\200\0' | dd of=hollow.zip bs=1 seek=$(($(wc -c <hollow.zip) - 76 + 20)) conv=notrunc 2>/dev/null
refused "a file in it ends early" hollow.zip/GAME.DIR
cp game.hfs bad.hfs && spoil bad.hfs 1170 && refused "HFS image is damaged" bad.hfs
zip -q -P secret locked.zip game/GAME.DIR && refused "has a password" locked.zip
7z a -mx1 -m0=Deflate64 odd.7z game >/dev/null && refused "packed in a way" odd.7z
{ printf MZ && cat game.zip; } >self.exe && refused "is a self-extracting zip" self.exe
zip -q -1 -r -s 10m span.zip game
check "a zip that might have spanned disks plays" "$MATINEE" span.zip --headless --frames 1
{ printf PK00 && cat game.zip; } >marked.zip && zip -q -A marked.zip
check "and so does PKZIP's" "$MATINEE" marked.zip --headless --frames 1
stray=$(printf 'a\364\220\200\200.dir') && cp game/GAME.DIR "$stray"
check_equal "a name beyond Unicode is mended" "a?.dir" "$("$MATINEE" info "$stray" --json | jq -r .file)"

sed 's/game.bin/lost.bin/' game.cue >other.cue && refused '"lost.bin" is missing' other.cue
{ cat game.cue && printf 'TRACK 02 AUDIO\nINDEX 01 10:00:00\n'; } >long.cue
refused '"game.bin" is truncated' long.cue
sed '/INDEX/d' game.cue >bare.cue && refused "track 1 has no INDEX 01" bare.cue
{ head -c 1024 /dev/zero && printf 'H+\0\4' && head -c 4096 /dev/zero; } >plus.img
refused "an HFS+ image" plus.img

# hidden NAME START WORDS: a disc whose only file is this one.
hidden() {
	rm -rf setup && mkdir setup && { printf "$2" && head -c 600 /dev/zero; } >"setup/$1"
	genisoimage -quiet -o "$1.iso" setup && refused "$1 is $3" "$1.iso"
}
hidden DATA1.CAB 'ISc(' "an InstallShield installer's cabinet, which Matinee cannot look into: unpack"
hidden GAME.DX_ 'SZDD\210\360' "a compressed setup file"
hidden SETUP.EXE 'MZ  WiseMain' "a Wise installer"
check "an installer that is named" says "SETUP.EXE is a Wise installer" setup/SETUP.EXE --headless
check "detect names it too" says "DATA1.CAB is an InstallShield" detect DATA1.CAB.iso
check "and so does check" says "DATA1.CAB is an InstallShield" check DATA1.CAB.iso
printf 'SIT!\0\1' >game.sit && refused "game.sit is a StuffIt archive" game.sit

# A zip's names are not checksummed, so one can be changed for another as long.
mkdir -p evil/xx && cp game/GAME.DIR evil && cp game/GAME.DIR evil/xx/OUT.DIR
ln -s ../game/GAME.DIR evil/LINK.DIR
(cd evil && zip -q -y -D -r ../harmless.zip GAME.DIR xx && zip -q -y ../link.zip GAME.DIR LINK.DIR)
LC_ALL=C sed 's|xx/OUT|../OUT|g' harmless.zip >up.zip
LC_ALL=C sed 's|xx/OUT|/x/OUT|g' harmless.zip >absolute.zip
for entry in up.zip/../OUT.DIR absolute.zip//x/OUT.DIR link.zip/LINK.DIR; do
	check "$entry is not there" says "no such file" info "$entry"
	check_equal "and the rest plays, with a warning" \
		"matinee: ${entry%%/*}: refused \"${entry#*/}\", which is a link or leads outside" \
		"$("$MATINEE" "${entry%%/*}" --headless --frames 1 2>&1)"
done
mkdir sheet && sed 's|game.bin|../game.bin|' game.cue >sheet/up.cue
refused '"../game.bin" is missing' sheet/up.cue
