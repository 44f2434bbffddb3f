#!/bin/sh
# A real window under Xvfb, with real mouse and keyboard events.
. "$MATINEE_SOURCE/test/support/window.sh"

game=$MATINEE_SOURCE/test/replay/ball.dir
timeout 60 "$MATINEE" "$game" --savepath saves --record recording \
	--report played.json --do 'put "ready"' >output &
player=$!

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
