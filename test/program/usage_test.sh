#!/bin/sh
# The command line of "matinee play": spellings, exit statuses and messages.
. "$MATINEE_SOURCE/test/support/tap.sh"

cp "$MATINEE_SOURCE/test/replay/ball.dir" ./-ball.dir

# refused STATUS MESSAGE ARGUMENT ...
refused() {
	status=$1 message=$2
	shift 2
	"$MATINEE" "$@" >output 2>complaint
	check_equal "$* is refused" "$status 1 1 0" \
		"$? $(wc -l <complaint) $(grep -cF -- "$message" complaint) $(wc -c <output)"
}

check "--version names the program" sh -c '"$MATINEE" --version | grep "^Matinee [0-9]"'
check "--help lists commands" sh -c '"$MATINEE" --help | grep "^  play "'
check "play --help lists options" sh -c '"$MATINEE" play --help | grep -- "--dump-frames DIR"'
check_equal "options take either spelling, repeat, and end at --" '-- 1 -- 2' \
	"$("$MATINEE" --frames=2 --do 'put 1' --headless --do='put 2' -- -ball.dir | paste -s -d ' ')"

echo "no movie" >text.dir
echo "5 clik 1 2" >input.txt
refused 2 'play needs GAME' --headless
refused 2 'unknown option --fast' ./-ball.dir --fast
refused 2 '--frames needs a value' ./-ball.dir --frames
refused 2 '--frames needs a whole number' ./-ball.dir --frames -1
refused 2 'unexpected argument "extra"' ./-ball.dir extra
refused 2 'cannot go with --input' ./-ball.dir --replay a --input b
refused 1 'absent.dir: No such file' absent.dir
refused 1 'text.dir: ' text.dir
refused 1 'input.txt:1: unknown verb' ./-ball.dir --headless --input input.txt
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
export XDG_RUNTIME_DIR="$PWD"
refused 1 '--headless' ./-ball.dir --frames 1

"$MATINEE" ./-ball.dir --headless --trace-file trace.csv --report report.json &
while [ ! -s trace.csv ] && kill -0 $!; do sleep 0.1; done
kill -TERM $!
wait $!
check_equal "a signal ends the run with its outputs" "0 quit" "$? $(jq -r .ended report.json)"
