#!/bin/sh
# `matinee pack` and `matinee info` as a user runs them.
. "$MATINEE_SOURCE/test/support/tap.sh"

mkdir game
printf '[movie]\nsize = 320 240\n[script Main]\nfile = Main.ls\n[markers]\nlast = 12\n' >game/movie.ini
printf 'on startMovie\r\n  put 1\r\nend\r\n' >game/main.ls

check "a folder packs" "$MATINEE" pack game -o game.dir
check_equal "info describes it" '[404,"win",320,240,12,1,1,"last"]' \
	"$("$MATINEE" info game.dir --json |
		jq -c '[.director_version, .platform, .width, .height, .frames, .members, .handlers, .markers[0].name]')"
check_equal "info as text" "Frames       12 at 15 a second" "$("$MATINEE" info game.dir | grep Frames)"

printf 'on startMovie \t\n  put 1\nend \n\n \n' >game/main.ls
"$MATINEE" pack game -o again.dir
check "line ends and stray spaces make no difference" cmp game.dir again.dir

printf 'on startMovie\n  put 1 +\nend\n' >game/main.ls
check_equal "a script's mistake names its file and line" "matinee: game/Main.ls:2: Operand expected 1" \
	"$("$MATINEE" pack game/ -o game.dir 2>&1 >/dev/null | tr '\n' ' '; "$MATINEE" pack game -o game.dir 2>/dev/null; echo $?)"
check "a mistake leaves the old movie" cmp game.dir again.dir
check_equal "-o is required" 2 "$("$MATINEE" pack game 2>/dev/null; echo $?)"

head -c 300 game.dir >short.dir
check_equal "info refuses a movie that is cut short" \
	"matinee: short.dir: cut short: it has 300 of its $(($(wc -c <game.dir))) bytes" \
	"$("$MATINEE" info short.dir 2>&1)"
