#!/bin/sh
# A run under the debugger is the run without it. A recording has each step's time, picture and sound.
. "$MATINEE_SOURCE/test/debug/common.sh"

# same NAME GAME OPTION ...: the debugger's commands are on standard input.
same() {
	name=$1
	shift
	"$MATINEE" debug "$@" --headless --record debugged.txt --save-state debugged.state >debugged.out 2>&1
	"$MATINEE" "$@" --headless --record plain.txt >plain.out 2>&1
	check "$name: the same steps" cmp plain.txt debugged.txt
	check_equal "$name: the same output, once" "$(grep '^-- ' plain.out)" "$(grep '^-- ' debugged.out)"
	check "$name: every command was taken" sh -c '! grep -e "^matinee: " -e "condition failed" debugged.out'
}

# second.dir prints the random numbers, an object's id, a symbol's spelling and the time.
same "effects of conditions" first.dir --frames 8 <<'END'
break double if random(9) + the milliseconds < 0
break tick if gCounter.bump() + script("Counter").new().pCount < 0 or #SPELLING = 1
dprintf bump, {gLog.add(1)} {the stage}
break addUp if n = #SPELLING
watch the locH of sprite 1
start
stepi 25
print addUp(50)
pick 30 30
search Spelling
reverse-next
continue 3
reverse-continue
delete
continue
END
check_equal "and that output is there" 2 "$(grep -c '^-- ' plain.out)"

same "the sample" sample --input "$MATINEE_SOURCE/test/sample/playthrough.input" --seconds 3 <<'END'
break act if frameCount + the mouseH + soundBusy(1) < 0
nextframe 40
stepi 999
next 200
reverse-frame 3
step 50
watch gHeroX
continue 5
reverse-continue 2
delete
continue
reverse-step
END

printf 'break double\nrun\n' | "$MATINEE" debug first.dir --headless --save-state held.state >held.out
check_equal "a state saved while stopped in a line plays on" \
	"$("$MATINEE" first.dir --headless --frames 8)" \
	"$("$MATINEE" first.dir --headless --frames 8 --load-state held.state)"

# The file is written in the second step, and removed by the test once that has passed.
printf '150 do %s\n' 'gFile = new(xtra "FileIO")' 'createFile(gFile, "note.txt")' >write.input
mkfifo commands
"$MATINEE" debug first.dir --headless --frames 4 --input write.input --savepath saves <commands >files.out &
exec 3>commands
printf 'run\necho played\n' >&3
until grep -q played files.out || ! kill -0 $! 2>/dev/null; do sleep 0.1; done
check "the game writes a file" rm saves/note.txt
printf 'reverse-continue\ncontinue\n' >&3
exec 3>&-
wait $!
check "and does not as it repeats that" test ! -e saves/note.txt
