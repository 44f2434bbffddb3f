#!/bin/sh
# Recordings, states and traces with the Director engine.
. "$MATINEE_SOURCE/test/support/tap.sh"

kept=$MATINEE_SOURCE/test/replay
play() { "$MATINEE" "$kept/ball.dir" --headless "$@"; }
scripted() { play --input "$kept/input.txt" "$@"; }
place() { jq -c '[.steps, .ms, .stage_crc32, .errors]' "$1"; }

rest='-- "clicks 1"
-- "key H"
-- "key i"
-- "click point(30, 120)"
-- "clicks 2"'
all="-- \"click point(60, 40)\"
$rest"

# Each was made by an earlier release, with ./keep. The movies were packed from movie/ and later/.
for recording in "$kept"/*.recording; do
	files=${recording%.recording} name=$(basename "$recording" .recording)
	play --replay "$recording" >output 2>&1
	check_equal "$name: the recording replays with no difference" "0 $all" "$? $(cat output)"
	check_equal "$name: the state goes on inside its handler" "$rest" \
		"$(scripted --load-state "$files.state" --frames 40)"
	check_equal "$name: the state of a later movie holds its images, text, objects and timeouts" \
		'-- rgb( 1, 2, 3 ) [#bold] date( 2001, 2, 3 )
-- 1 "c"
-- 1 200 50' \
		"$("$MATINEE" "$kept/later.dir" --headless --load-state "$files-later.state" --seconds 2)"
done
for state in "$kept"/*-linked.state; do
	check_equal "${state##*/} has the cast that a script linked and changed" '-- "Ball Renamed"' \
		"$("$MATINEE" "$kept/later.dir" --headless --load-state "$state" --seconds 0.06 \
			--do 'put member(1).name && member(2).name')"
done

scripted --frames 40 --report straight.json --wav straight.wav --record new.recording >/dev/null
play --replay new.recording --report replayed.json --wav replayed.wav >/dev/null
check_equal "a replay ends as its recording did" "$(place straight.json)" "$(place replayed.json)"
check "with the same sound" cmp straight.wav replayed.wav
sed 's/move 90 70/move 91 70/' new.recording >changed.recording
play --replay changed.recording >/dev/null 2>complaint
check_equal "a difference fails the replay" 1 $?
step=$(sed -n '/move 90 70/{n;p;}' new.recording | cut -d ' ' -f 3)
check "and is named" grep "first differs at step $step .*the picture" complaint

mkdir short
printf '[shape Box]\nsize = 8 8\n[score]\nsprite 1 1..3 = Box\n' >short/movie.ini
"$MATINEE" pack short -o short.dir
ending() { "$MATINEE" short.dir --headless --report end.json "$@" && jq -c '[.ended, .frame]' end.json; }
check_equal "a movie ends after its last frame" '["end",3]' "$(ending --frames 8)"
check_equal "but goes round with --loop" '["limit",2]' "$(ending --frames 8 --loop --record loop.recording)"
check_equal "which a recording carries" '["limit",2]' "$(ending --replay loop.recording)"

samples() { tail -c +45 "$1"; }
for seconds in 0 0.3 0.5213 0.75 1.55; do
	scripted --seconds $seconds --save-state state --wav first.wav >output
	scripted --load-state state --frames 40 --report resumed.json --wav second.wav >>output
	check_equal "a state at $seconds s goes on like the straight run" \
		"$(place straight.json) $(samples straight.wav | cksum) $all" \
		"$(place resumed.json) $({ samples first.wav && samples second.wav; } | cksum) $(cat output)"
done

scripted --frames 40 --report traced.json --trace-file trace.csv \
	--trace gX --trace 'random(9) * 0 - 1' --trace '"=" & count(gClicks)' >/dev/null
check_equal "a trace does not change the run" "$(place straight.json)" "$(place traced.json)"
check_equal "and has a row a step" "40,ball.dir,1,30,-1,'=2" "$(sed -n '41,$p' trace.csv | cut -d, -f1,3-)"

# Searching 20 MB takes 20 ms, and took no time in the first revision.
search_time() {
	sed "s/^revision .*/revision $1/; /^[0-9]/d" "$kept/format-1.recording" >search.recording
	cat >>search.recording <<'END'
10 do set gText = "a"
11 do put "b" into char 20000000 of gText
100 do set gTimes = [the ticks, gText contains "c"]
101 do put the ticks - getAt(gTimes, 1)
300 end
END
	play --replay search.recording
}
check_equal "an old recording keeps its revision's timing" "-- 0 -- 1" \
	"$(search_time 1) $(search_time 2)"
# From the third revision, 2,000 searches for a file add 40 ms to what the loop takes.
file_time() {
	sed "s/^revision .*/revision $1/; /^[0-9]/d" "$kept/format-1.recording" >files.recording
	cat >>files.recording <<'END'
10 do set gTicks = the ticks
10 do do "repeat with i = 1 to 2000" & RETURN & "closeResFile EMPTY" & RETURN & "end repeat"
10 do put the ticks - gTicks
300 end
END
	play --replay files.recording
}
check_equal "and so does one of the second revision" "-- 2 -- 4" "$(file_time 2) $(file_time 3)"
traced_search() {
	search_time "$1" >/dev/null
	play --replay search.recording --trace 'the ticks + value("gText contains 1") < the ticks' |
		tail -n 1 | cut -d , -f 5
}
check_equal "and so does an expression that is traced in it" "0 1" "$(traced_search 1) $(traced_search 2)"

# Each run may rename a member and save the movie over itself, in a save folder that they share.
named() { play --savepath renamed --do 'put the name of cast 1' "$@" 2>/dev/null | xargs; }
rename() { named --frames 2 --do "set the name of cast 1 = \"$1\"" --do saveMovie >/dev/null; }
first=$(named --frames 2 --save-state own.state)
rename Second
named --frames 2 --save-state second.state >/dev/null
rename Third
check_equal "a state has its movie as it was, whatever later runs have saved over it" \
	"$first, -- Second, -- Third" \
	"$(named --frames 4 --load-state own.state), $(named --frames 4 --load-state second.state), $(named --frames 2)"
