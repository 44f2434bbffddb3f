#!/bin/sh
# A real window under Xvfb, with real mouse and keyboard events.
if [ -z "${MATINEE_HAS_DISPLAY:-}" ] && command -v xvfb-run >/dev/null; then
	MATINEE_HAS_DISPLAY=yes exec xvfb-run -a -s '-screen 0 800x600x24' "$0"
fi
grep -q '^USE_SDL := yes' config.mk && has_sdl=yes
. "$MATINEE_SOURCE/test/support/tap.sh"
[ -n "${has_sdl:-}" ] || skip_all "built without SDL"
[ -n "${MATINEE_HAS_DISPLAY:-}" ] && command -v xdotool >/dev/null || skip_all "no Xvfb or xdotool"

game=$MATINEE_SOURCE/test/replay/ball.dir
# Leaks inside the X libraries are not ours to mend.
SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
	ASAN_OPTIONS=detect_leaks=0 timeout 60 "$MATINEE" "$game" --savepath saves --record recording \
	--report played.json --do 'put "ready"' >output &
player=$!

await() {
	until "$@" 2>/dev/null; do
		kill -0 $player 2>/dev/null || return 1
		sleep 0.1
	done
}

await grep -q ready output
window=$(xdotool search --name 'ball.dir - Matinee')
# The 200 by 150 stage is now twice its size, with 50 pixels of border at each side.
xdotool windowsize --sync "$window" 500 300 windowfocus --sync "$window" sleep 0.5
xdotool mousemove --window "$window" 130 60 mousedown 1
await grep -q click output
xdotool mouseup 1
await grep -q clicks output
xdotool type A
await grep -q 'key A' output
xdotool key alt+s alt+k
check "Alt+S saves a screenshot" await test -s ball-001.png
check "Alt+K saves a state" await test -s saves/.matinee/slot-1.state
xdotool key ctrl+q
wait $player
check_equal "Ctrl+Q quits" "0 quit" "$? $(jq -r .ended played.json)"
check_equal "the game gets stage pixels and typed characters, and no shortcuts" \
	'-- "ready" -- "click point(40, 30)" -- "clicks 1" -- "key A"' "$(paste -s -d ' ' output)"
check "its recording replays headless" "$MATINEE" "$game" --headless --replay recording --report replayed.json
check_equal "to the same end" "$(jq -c '[.ms, .stage_crc32]' played.json)" "$(jq -c '[.ms, .stage_crc32]' replayed.json)"
