#!/bin/sh
# The sample game plays alike from every kind of archive and image.
. "$MATINEE_SOURCE/test/support/discs.sh"

mkdir game
cp "${MATINEE%/*}/dists/sample/sample.dir" game/Game.dir
make_all game

frames() { frames_of "$@" --do 'enterCave(1)' --frames 30; }
expected=$(frames game)
check "the folder plays" test -n "$expected"
same() { check_equal "$*" "$expected" "$(frames "$@")"; }

for kind in zip 7z iso cue bin hfs; do
	same game.$kind
done
check_equal "under one fingerprint" "$(grep '^game ' run.recording)" \
	"$(frames game >/dev/null && grep '^game ' run.recording)"

genisoimage -quiet -o plain.dat game && same plain.dat
genisoimage -quiet -hfs -part -o hybrid.toast game && same hybrid.toast --platform mac
make_cue mode2 2 game.iso && same mode2.cue
make_cue mac 1 game.hfs && mv mac.bin mac.mdf && same mac.mdf
{ head -c 84 /dev/zero && cat game.hfs; } >diskcopy.image && same diskcopy.image
printf '\357\273\277\n file "C:\\Rips\\GAME.ISO" binary \r track 1 mode1/2048\r index 1 0:0:0' >odd.cue
same odd.cue

zip -q cue.zip game.bin game.cue && same cue.zip
zip -q -0 stored.zip game.iso && same stored.zip
7z a -mx1 hfs.7z game.hfs >/dev/null && same hfs.7z
mkdir alone && cp game.bin game.cue alone && echo "Have fun" >alone/readme.txt && same alone

mkdir -p deep/Data/Movies && cp game/Game.dir deep/Data/Movies/One.dir
cp game/Game.dir deep/Data/Movies/Two.dir
genisoimage -quiet -o deep.iso deep && same deep.iso/data/movies/two.dir
zip -q -r deep.zip deep && same deep.zip/deep/Data/Movies/One.dir
zip -q nested.zip deep.iso && same nested.zip/deep.iso/DATA/MOVIES/ONE.DIR

# Past the start of a large deflated entry, and back to it.
mkdir large && head -c 9000000 /dev/zero >large/A.pad && cp game/Game.dir large
genisoimage -quiet -o large.iso large && zip -q large.zip large.iso && same large.zip

# With every other file deleted, the movie needs more than the catalog's three extents.
new_hfs holes.hfs 800 Holes
head -c $(($(wc -c <game/Game.dir) / 20)) /dev/zero >filler
count=0
while hcopy -r filler :$count 2>/dev/null; do count=$((count + 1)); done
hdel $(seq -f :%g 0 2 $((count - 1)))
hcopy -r game/Game.dir : && same holes.hfs

check_equal "info opens an image" GAME.DIR "$("$MATINEE" info plain.dat --json | jq -r .file)"
check_equal "so does decompile" "$("$MATINEE" decompile game/Game.dir | cksum)" \
	"$("$MATINEE" decompile game.hfs/Game.dir | cksum)"

mkdir mac_only && cp game/Game.dir "mac_only/Mac Movie" && echo "For Macintosh" >mac_only/read.me
genisoimage -quiet -hfs -hide "Mac Movie" -o mac_only.iso mac_only
file_of() { "$MATINEE" info "$@" --json | jq -r .file; }
check_equal "a hybrid shows the side that has a game" "Mac Movie" "$(file_of mac_only.iso)"
check_equal "or the one that --platform names" "GAME.DIR Game.dir" \
	"$(file_of hybrid.toast --platform win) $(file_of hybrid.toast --platform mac)"

# name_in_zip BYTES OPTION ...: what a movie that a zip stores under this name is called.
name_in_zip() {
	rm -rf named named.zip && mkdir named && cp game/Game.dir "named/$(printf "$1").dir"
	LC_ALL=C zip -q -j named.zip named/* && shift && file_of named.zip "$@"
}
check_equal "a zip's names are code page 437" "Café.dir" "$(name_in_zip 'Caf\202')"
check_equal "or Shift-JIS, when told" "表.dir" "$(name_in_zip '\225\134' --language ja)"
check_equal "or when they look it" "ゲーム.dir" "$(name_in_zip '\203Q\201[\203\200')"
new_hfs roman.hfs 1440 Roman && hcopy -r game/Game.dir "$(printf ':Caf\216/Bar')"
check_equal "HFS names are Mac Roman" "Café:Bar" "$(file_of roman.hfs)"
mkdir wide && cp game/Game.dir wide/Señor.dir
LC_ALL=C.UTF-8 7z a wide.7z wide >/dev/null
genisoimage -quiet -J -input-charset utf-8 -o wide.iso wide
check_equal "7z's and Joliet's are Unicode" "Señor.dir Señor.dir" "$(file_of wide.7z) $(file_of wide.iso)"
