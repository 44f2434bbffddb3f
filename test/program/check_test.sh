#!/bin/sh
# `matinee check`: what it finds, its limits and its reports.
. "$MATINEE_SOURCE/test/support/games.sh"

export XDG_DATA_HOME="$PWD/data"
mkdir movie-source
movie_lines='version = 850
[shape Button]
size = 4 4
script = button.ls'
score_lines='sprite 1 1 = Button at=600,400'

# button FILE LINGO: a movie with a small button in a corner, which has this as its script.
button() {
	printf '%s\n' "$2" >movie-source/button.ls
	movie "$1"
}

button games/fine.dir 'on mouseUp
  file = new(xtra "FileIO")
  file.createFile("saved.txt")
  x = mouseH() + titleMenu()
end
on titleMenu
  return 1
end'
button games/lacking.dir 'on neverCalled
  frobnicate 1
  x = xtra("<i>Odd")
  openXLib the moviePath & "Strange.dll"
  Strange(#mNew)
  put member(1).bevelDepth
end'
button games/wrong.dir 'on mouseUp
  frobnicate
end'

"$MATINEE" check games/fine.dir games/lacking.dir games/wrong.dir --json --seconds 5 -j 3 >results
check_equal "missing features and errors do not fail the check" 0 $?
row() { jq -c "select(.path == \"games/$1.dir\") | $2" results; }
check_equal "a game's own handlers are not missed" '["ok",3,3,5000]' \
	"$(row fine '[.status, .members, .handlers, .ms]')"
check_equal "what is never run is still listed" \
	'["lacking","property bevelDepth","undefined frobnicate","xtra <i>Odd","xtra Strange"]' \
	"$(row lacking '[.status, (.missing[] | .kind + " " + .name)]')"
check_equal "clicks find an active sprite" '["errors","mouseUp"]' \
	"$(row wrong '[.status, .errors[0].handler]')"
check "nothing is saved" test ! -e data
"$MATINEE" check games --json --seconds 5 -j 1 >again
check "a folder's games give the same results, one at a time" cmp results again

"$MATINEE" check --from-json results --html page.html >table
check_equal "the most needed feature comes first" "    2  undefined frobnicate" \
	"$(grep -A 1 '^GAMES' table | tail -n 1)"
check_equal "the table has totals" "3 games: 1 ok, 1 lacking, 1 errors; movies: 3, members: 9, handlers: 7" \
	"$(tail -n 1 table)"
check_equal "the page has thumbnails, and names as text" "3 0 2" \
	"$(grep -c '<img' page.html) $(grep -c '<i>' page.html) $(grep -c '&lt;i&gt;Odd' page.html)"
jq -r .thumbnail results | head -n 1 | base64 -d >movie-source/thumbnail.png
printf '[bitmap]\nfile = thumbnail.png\n' >movie-source/movie.ini
"$MATINEE" pack movie-source -o thumbnail.dir
check_equal "a thumbnail is a small PNG" "[160,120]" \
	"$("$MATINEE" info --json thumbnail.dir | jq -c '.member_list[0] | [.width, .height]')"

printf '\357\273\277\r\n{"path":"\\u001b[2J<i>","status":"crash","members":[],"missing":[1],%s}\r\n' \
	'"thumbnail":"iVBORw0KGg\"><i>"' >odd
"$MATINEE" check --from-json odd --html page.html >table
check_equal "saved results stay text" "1 0 0 1" \
	"$? $(grep -c '<i>' page.html) $(grep -c "$(printf '\033')" table) $(grep -c 'x1b' table)"
echo '{"path":"x"}' >>odd
check_equal "a bad line is placed" \
	'matinee: odd:3: expected a line of "check --json", with a path and a status' \
	"$("$MATINEE" check --from-json odd 2>&1)"

button slow/endless.dir ''
"$MATINEE" check slow/endless.dir absent --json --seconds 100000000 --time-limit 0.5 >results 2>complaints
check_equal "a timeout is a row, and a path that is not there is named" "1 timeout 1" \
	"$? $(jq -r .status results) $(grep -c absent complaints)"
check_equal "a memory overrun is a row" "memory memory" \
	"$("$MATINEE" check games/fine.dir games/wrong.dir --json --memory-limit 1 | jq -r .status | paste -s -d ' ')"

# start: sets `supervisor` and `worker` for a check that would not end.
start() {
	"$MATINEE" check slow/endless.dir --json --seconds 100000000 >results &
	supervisor=$!
	until worker=$(pgrep -P $supervisor); do sleep 0.05; done
}
start
kill -ABRT "$worker"
wait $supervisor
check_equal "a crash is a row" "1 crash" "$? $(jq -r .status results)"
start
kill -TERM $supervisor
wait $supervisor 2>/dev/null
check "an interruption leaves no worker" sh -c "! kill -0 $worker"
