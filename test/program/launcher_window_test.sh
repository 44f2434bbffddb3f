#!/bin/sh
# The launcher in a real window under Xvfb, with real mouse and keyboard events.
. "$MATINEE_SOURCE/test/support/window.sh"

export XDG_CACHE_HOME="$MATINEE_SCRATCH/cache"
cp "$MATINEE_SOURCE/test/replay/ball.dir" .
"$MATINEE" add ball.dir >/dev/null

titled() {
	window=$(xdotool search --onlyvisible --name "^$1\$")
}

has_thumbnails() {
	[ "$(find cache/matinee -name '*.png' | wc -l)" = 2 ]
}

timeout 60 "$MATINEE" >output 2>complaints &
player=$!
check "no arguments open the launcher" await titled Matinee
check "the sample and the library's game get thumbnails" await has_thumbnails
check "which writes no saves" test ! -e data/matinee/saves
# This is on the second card both before and after the launcher fits itself to the small screen.
xdotool windowfocus --sync "$window" mousemove --window "$window" 330 200 click 1
check "a click on a card plays its game" await titled 'ball - Matinee'
xdotool mousedown 1
check "which gets the mouse" await grep -q click output
xdotool mouseup 1 key ctrl+q
check "quitting it returns to the launcher" await titled Matinee
check "and keeps its state" await sh -c 'test -s data/matinee/saves/ball-*/.matinee/auto.state'
xdotool type glim
xdotool key Return
check "typing finds the sample" await titled 'Glimmer Caves - Matinee'
xdotool key ctrl+q
await titled Matinee
xdotool key ctrl+q
wait $player
check_equal "Ctrl+Q ends the launcher" "0 " "$? $(cat complaints)"

timeout 60 "$MATINEE" absent.dir >output 2>>complaints </dev/null &
player=$!
check "started as from a desktop, a failure shows in a window" await titled Matinee
xdotool windowfocus --sync "$window" key Return
wait $player
check_equal "and on standard error" "1 1" "$? $(grep -c 'absent.dir: No such file' complaints)"
timeout 7 "$MATINEE" absent.dir 2>complaints
check_equal "a script gets no such window" 1 $?
timeout 7 "$MATINEE" absent.dir --frames 1 2>/dev/null
check_equal "nor does a run with a limit" 1 $?

for driver in "" dummy; do
	env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER \
		${driver:+SDL_VIDEODRIVER=$driver} timeout 60 "$MATINEE" 2>complaints
	check_equal "with no display and the driver '$driver' it prints the usage" "2 1" \
		"$? $(grep -c '^Usage:' complaints)"
done
