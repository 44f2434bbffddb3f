#!/bin/sh
# `matinee decompile`: where its output goes, and what it makes of bad input.
. "$MATINEE_SOURCE/test/support/tap.sh"

# outcome ARGUMENT ...: all that the command prints, then its exit status.
outcome() {
	"$MATINEE" decompile "$@" 2>&1
	echo "status $?"
}

# overwrite FILE TEXT DISTANCE BYTES: writes BYTES, a printf format, at DISTANCE from the last TEXT.
overwrite() {
	at=$(LC_ALL=C grep -abo "$2" "$1" | tail -n 1 | cut -d : -f 1)
	printf "$4" | dd of="$1" bs=1 seek=$((at + $3)) conv=notrunc 2>/dev/null
}

mkdir empty
echo "some text" >notes.txt
check_equal "no game is wrong usage" "status 2" "$(outcome | tail -n 1)"
check_equal "a folder without movies is refused" \
	"matinee: empty: no readable Director movie is in this folder
status 1" "$(outcome empty)"
check_equal "another kind of file gets one line that names it" "matinee: notes.txt: status 1" \
	"$(outcome notes.txt | cut -d ' ' -f 1,2 | paste -s -d ' ' -)"

mkdir accents
printf '[movie]\nplatform = windows\n[script Café]\nlingo = put "café"\n' >accents/movie.ini
"$MATINEE" pack accents -o accents.dir
check_equal "a Windows movie's names and strings are in Mac Roman" \
	'-- accents.dir: member 1 "Café" (movie script)

put "café"' "$(outcome accents.dir | head -n 3)"

need_corpus
mylk=$MATINEE_CORPUS/games/mylk

check_equal "a protected movie is printed as Lingo" "-- MBARN.DXR: member 2 (score script)

on exitFrame
  go to frame 111
end" "$(outcome "$mylk/MBARN.DXR" | head -n 5)"
check_equal "--bytecode lists instructions" "  --    0  pushInt 111" \
	"$(outcome --bytecode "$mylk/MBARN.DXR" | grep -m 1 pushInt)"
check_equal "-o prints nothing" "status 0" "$(outcome "$mylk" -o out/mylk)"
check_equal "a folder's movies each get a folder" "go to frame 20" "$(cat out/mylk/MBARN.DXR/0065.ls)"
check_equal "an output folder that cannot be made is an error" "status 1" \
	"$(outcome "$mylk" -o notes.txt/out | tail -n 1)"

cat "$MATINEE_CORPUS/games/centipede/centipede.dir" >game.dir
check_equal "--verify prints only its count" "70 of 70 handlers round-trip
status 0" "$(outcome game.dir --verify)"

overwrite game.dir "Tank Script" 0 '../../\033[2J\n'
outcome game.dir -o names >/dev/null
check "a member's name cannot lead out of the folder" test -s "names/0019-.._..___2J_.ls"
check_equal "a member's name cannot steer the terminal" \
	'-- game.dir: member 19 "../../\x1b[2J\x0a" (score script)' "$(outcome game.dir | grep 'member 19')"

# This movie's last script has its count of handlers 80 bytes after the tag, and code at 100.
cat "$mylk/MBARN.DXR" >code.dxr
cp code.dxr table.dxr
overwrite code.dxr Lscr 100 '\077'
check "an unknown opcode shows as bytecode" test "$(outcome code.dxr | grep -c 'unknown3F')" = 1
check_equal "which fails --verify" "it is shown as bytecode, status 1" \
	"$(outcome --verify code.dxr | sed -n '1s/.*: //p'), $(outcome --verify code.dxr | tail -n 1)"

overwrite table.dxr Lscr 80 '\177\177'
outcome table.dxr >table.txt
check "a damaged script is reported" grep -q 'table.dxr: script [0-9]*: its handlers are damaged' table.txt
check_equal "and the rest are printed" "$(($(outcome code.dxr | grep -c '^-- code') - 1)), status 1" \
	"$(grep -c '^-- table' table.txt), $(tail -n 1 table.txt)"
