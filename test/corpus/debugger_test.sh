#!/bin/sh
# The debugger on a compressed game that has no source.
. "$MATINEE_SOURCE/test/debug/common.sh"
need_corpus

set -- "$MATINEE_CORPUS/games/junkbot" --headless --input "$MATINEE_SOURCE/test/corpus/junkbot.input" --seconds 6
"$MATINEE" "$@" --record plain.txt >plain.out 2>&1
"$MATINEE" debug "$@" --record debugged.txt >debugged.out 2>&1 <<'END'
break checkFloor if w = 2
run
next 3
reverse-next 3
reverse-continue
delete
continue
END
check "Junkbot plays the same under the debugger" cmp plain.txt debugged.txt
check "stepping back returns to the breakpoint" test "$(grep -c '^Breakpoint 1, checkFloor (.*w=2)' debugged.out)" -ge 2

"$MATINEE" decompile "$MATINEE_CORPUS/games/junkbot" -o scripts
line=$(sed -n 's/^Breakpoint 1: checkFloor at playfield manager://p' debugged.out)
check_equal "its lines are the decompiler's" \
	"$(sed -n "${line}p" "$(grep -rl '^on checkFloor' scripts | head -n 1)")" \
	"$(sed -n "s/^=> *$line  //p" debugged.out | head -n 1)"
