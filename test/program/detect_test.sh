#!/bin/sh
# Finding starts and games, and the entries that name them.
. "$MATINEE_SOURCE/test/support/games.sh"

own=$XDG_CONFIG_HOME/matinee/detection.ini
imported=$XDG_CONFIG_HOME/matinee/imported.ini

leads all/chain/c.dir b
leads all/chain/b.dir 'HD:Game:A.DXR' 'parts\deep'
movie all/chain/a.dir
movie all/chain/parts/deep.dir
check_equal "the movie that leads to most others starts" '"c.dir"' "$(value 'the movie' all/chain)"

leads round/a.dir hub
leads round/hub.dir a z a
leads round/z.dir hub z
check_equal "where all lead to each other, the one that leads to most in one step" hub.dir "$(detected .start round)"

movie all/loose/one.dir
movie all/loose/two.dir
check_equal "a tie is listed, with how to choose" \
	'1 loose: holds several movies (one.dir, two.dir); name the one to start, as in --start-file "one.dir"' \
	"$(refusal all/loose --headless)"
check_equal "and that way works" '"two.dir"' "$(value 'the movie' all/loose --start-file two.dir)"
"$MATINEE" all/loose --start-file two.dir --headless --frames 1 --save-state state --record recording
check_equal "with a state" '"two.dir"' "$(value 'the movie' all/loose --start-file two.dir --load-state state --frames 3)"
check "and a recording" "$MATINEE" all/loose --start-file two.dir --headless --replay recording
check_equal "detect gives both" 'all/loose/one.dir all/loose/two.dir' "$(detected .path all/loose)"

movie "all/disc/My Game/play me.dir"
movie all/disc/x.dir
movie all/disc/y.dir
printf '[AutoRun]\r\njunk\r\nicon=x.dir\r\nOPEN=start.exe "MY GAME\\Play Me.dir" /q\r\n' >all/disc/autorun.inf
check_equal "AUTORUN.INF breaks a tie" '"play me.dir"' "$(value 'the movie' all/disc)"

movie all/quest/quest.dir
leads all/quest/other.dir quest level
movie all/quest/level/level.dir
printf '[autorun]\nopen=other.dir\n' >all/quest/AUTORUN.INF
check_equal "the movie named like the folder comes before both" quest.dir "$(detected .start all/quest)"

mkdir all/packed
(cd all && zip -qr packed/game.zip chain loose)
check_equal "a search tells games from their parts" \
	'all/chain:c.dir all/disc:My Game/play me.dir all/loose/one.dir:one.dir all/loose/two.dir:two.dir all/packed/game.zip:chain/c.dir all/packed/game.zip:loose/one.dir all/packed/game.zip:loose/two.dir all/quest:quest.dir' \
	"$(detected '.path + ":" + (.start_file // .start)' all --recursive)"
(cd all && zip -qr ../wrapped.zip quest)
check_equal "an archive of a game's folder starts as the folder" '"quest.dir"' "$(value 'the movie' wrapped.zip)"
movie 'mac/xn--Spaceship Warlock-306j'
check_equal "a punycoded file is found by its name on disk" 'Spaceship Warlock™' "$(detected .start mac/xn--*)"
mkdir empty
check_equal "no game is a failure" '1 empty: no Director game was found' "$(refusal detect empty)"

touch all/chain/D5-mac
check_equal "a marker file is detected" '500 mac' "$(detected '.director_version, .platform' all/chain)"
check_equal "and played" '"Macintosh,PowerPC"' "$(value 'the platform' all/chain)"
check_equal "the sample has its entry" 'true sample' "$(detected '.known, .id' sample)"

# Entries.
md5() { md5sum | cut -c 1-32; }
seq 3000 >all/loose/data.txt
start=$(head -c 5000 all/loose/two.dir | md5) size=$(wc -c <all/loose/two.dir)
mkdir -p "${own%/*}"
printf '; my games' >"$own"
check_equal "--add-entry prints the entry and ScummVM's line" "[two]
title = \"Two ; more\"
platform = win
file = two.dir, $start, $size
; ScummVM reports it as {\"two.dir\", 0, \"$start\", $size}," \
	"$("$MATINEE" detect all/loose/two.dir --add-entry two --title 'Two ; more' 2>/dev/null)"
check_equal "the entry names the game" 'true two Two ; more' "$(detected '.known, .id, .title' all/loose)"
check_equal "and breaks the tie" '"two.dir"' "$(value 'the movie' all/loose)"
check_equal "unless entries are off" 'false false' "$(detected .known all/loose --no-entries)"
check_equal "comments stay" '; my games' "$(head -n 1 "$own")"

dump() {
	printf 'game (\r\n\tname "%s"\r\n\ttitle "A \\"Dumped\\" Game"\r\n\textra "CD"\r\n' "$1"
	printf '\tlanguage "de"\r\n\tplatform "macintosh"\r\n\tsourcefile "%s"\r\n' "$2"
	printf '\trom ( name "LOOSE/TWO.DIR" size 4294967295 md5-5000 m:%s )\r\n' "$start"
	printf '\trom ( name "loose/data.txt" size %s md5-5000 %s )\r\n)\r\n' "$(wc -c <all/loose/data.txt)" "$3"
}
end=t:$(tail -c 5000 all/loose/data.txt | md5)
{ dump dumped director "$end" && dump wrong director "t:$start" && dump other access odd:hash; } >dump.dat
check_equal "--import counts" 'Imported 2 entries; 0 were there already, and 1 are for other engines or have no MD5.' \
	"$("$MATINEE" detect --import dump.dat)"
check_equal "the entry with most files wins" 'dumped A "Dumped" Game CD mac de loose/two.dir' \
	"$(detected 'select(.known) | .id, .title, .variant, .platform, .language, .start' all -r | cut -d ' ' -f 1-8)"
cp "$imported" before
"$MATINEE" detect --import dump.dat >/dev/null
check "importing again changes nothing" cmp before "$imported"
{ dump fresh director "$end" && dump bad director t:123; } >bad.dat
check_equal "a bad dump gives file, line and cause" '1 bad.dat:19: an MD5 is 32 hexadecimal digits, not "123"' \
	"$(refusal detect --import bad.dat)"
check "and adds none of its entries" cmp before "$imported"

# bad LINES CAUSE: the last of the lines is wrong.
bad() {
	printf "[x]\ntitle = X\nfile = x, $start, 1\n$1\n" >"$own"
	cp "$own" before
	check_equal "$2" "1 $own:$(wc -l <"$own"): $2" "$(refusal detect all/quest --add-entry q --title Q)$(cmp before "$own")"
}
bad 'tempo 5' 'expected NAME = VALUE or a [heading]'
bad '[open' 'a heading is a name between [ and ]'
bad 'speed = 5' 'there is no setting called "speed"'
bad 'screenshot = x.png' 'screenshot cannot be set here'
bad 'color-depth = 9' 'color-depth needs 8 or 32, not "9"'
bad "file = y, q:$start, 1" '"q:" is not a prefix of an MD5; t:, r: and d: are'
bad "file = y, $start, big" 'a size is a number of bytes or -1, not "big"'
bad 'lingo = on go2\nlingo = put 1 +' 'Operand expected'
bad '[nobody]' '[nobody] needs a file, since no earlier entry has that id'
