#!/bin/sh
# The movies of Director 2 and 3, against what their README, text and scripts say.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

d2=$MATINEE_CORPUS/director-tests/D2-mac
d3=$MATINEE_CORPUS/director-tests/D3-mac

# play MOVIE SECONDS EVENTS [OPTION ...]: the events have a semicolon between them.
play() {
	movie=$1 seconds=$2
	echo "$3" | tr ';' '\n' >input.txt
	shift 3
	"$MATINEE" "$movie" --headless --savepath saves --input input.txt --seconds "$seconds" \
		--screenshot end.png "$@" | sed 's/^-- //' | tr -d '"' | uniq | paste -s -d '|' -
}

colors() { media_tool pixels "$@" | sed 's/.*=//' | xargs; }

all_play() {
	echo "100 click 310 253" >input.txt
	for movie in "$d2"/[!R]* "$d3"/[!R]*; do
		"$MATINEE" "$movie" --headless --savepath saves --input input.txt --seconds 3 \
			--report report.json >/dev/null &&
			jq -e '.errors + .warnings + .unsupported == []' report.json &&
			restore_check -r 8 -s loop=yes -i input.txt "$movie" 0.4 || return 1
	done
}
check "all play without a complaint, and survive being restored" all_play

# hilites MOVIE: whether holding the left sprite, and then the right one, changes it.
hilites() {
	play "$1" 1 "100 down 100 100;200 screenshot left.png;300 up 100 100
400 down 520 340;500 screenshot right.png;600 up 520 340" --loop >/dev/null
	[ "$(colors left.png 100,100)" = "$(colors end.png 100,100)" ] && echo no || echo yes
	[ "$(colors right.png 520,340)" = "$(colors end.png 520,340)" ] && echo no || echo yes
}
for movie in "$d2/autohilite-matte-d2.bin" "$d3"/autohilite*; do
	check_equal "only the right sprite hilites in ${movie##*/}" "no yes" "$(hilites "$movie" | xargs)"
done

for movie in "$d2"/castNum* "$d3"/castNum*; do
	play "$movie" 5 "500 click 310 253;1000 click 310 280;1500 click 310 328;2500 click 310 253
3000 click 310 303;3500 down 315 162;3700 move 450 200;4000 up 450 200" \
		--trace 'field A32 && item 1 of field A33 && field A34 && field A35' \
		--trace-file trace.csv >/dev/null
	check_equal "the buttons of ${movie##*/} work, and the face can be dragged" \
		"0 0 0 0|0 315 0 2|1 315 0 2|1 315 0 1|1 320 0 1|0 315 0 2|0 315 1 2|0 450 1 2" \
		"$(sed 1d trace.csv | cut -d , -f 5 | tr -cd '0-9 \n' | uniq | paste -s -d '|' -)"
done

clicks="100 click 360 190;400 click 10 10;700 key a"
check_equal "only a sprite hears the mouse" \
	"Movie SCRIPT: startMovie|Score SCRIPT: mouseDown|Score SCRIPT: mouseUp" \
	"$(play "$d3/D3-Events-NonShared" 1 "$clicks" --loop)"
check_equal "a sprite's script calls a macro" \
	"Movie SCRIPT: startMovie|CastMember: mouseDown|This is a Macro - in ScoreScript" \
	"$(play "$d3/D3-Events-NonShared-Macros" 1 "$clicks" --loop)"
check_equal "a frame's script goes on after its go" \
	"START MOVIE|STEP MOVIE|IDLE|scoreScript 1 pre|STEP MOVIE|scoreScript 1 post|IDLE" \
	"$(play "$d3/eventsd3.bin" 2 "" | sed 's/\\x04//' | cut -d '|' -f 1-7)"

play "$d3/sev-Frames" 0.5 "" --trace 'the castNum of sprite 1' --trace-file trace.csv >/dev/null
check_equal "frames count to five and go round" "1 2 3 4 5 1 2" \
	"$(sed 1d trace.csv | cut -d , -f 5 | head -n 7 | xargs)"

play "$d3/palette2" 1 "400 screenshot before.png;500 click 135 160" >/dev/null
check_equal "the figure is lime, and red in the system's palette" "6fff00 ff0000" \
	"$(colors before.png 480,150) $(colors end.png 480,150)"

play "$d3/D3.1-BITD-Test" 1 "" >/dev/null
check_equal "a picture of 32 bits has two red blobs" "ff0000 ffffff ff0000" \
	"$(colors end.png 280,135 320,210 345,285)"

play "$d3/transcol.bin" 1 "" >/dev/null
check_equal "Reverse ink gives the colours of the labels" "000000 ffffff ff9900 0000aa" \
	"$(colors end.png 100,80 200,140 80,365 80,300)"

play "$d3/Transitions A-P" 2 "100 click 5 5;600 screenshot during.png" >/dev/null
check_equal "a transition opens from the middle" "ffffff 99ccff 99ccff" \
	"$(colors during.png 100,45 256,45) $(colors end.png 100,45)"

check_equal "decompile prints the source" "go 1" "$("$MATINEE" decompile "$d3/sev-Frames" | sed -n 3p)"

"$MATINEE" "$d3/qd-sq1-color1" --headless --savepath saves --frames 1 --save-state one.state
check_equal "movies without a data fork are told apart" 1 \
	"$("$MATINEE" "$d3/qd-sq1-color2" --headless --savepath saves --load-state one.state 2>&1 |
		grep -c 'another game')"
