#!/bin/sh
# Two Shockwave games of Director 8, played by input scripts.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

# play GAME SECONDS LACKING [OPTION ...]
play() {
	name=$1 seconds=$2 lacking=$3
	shift 3
	game=$MATINEE_CORPUS/games/$name input=$MATINEE_SOURCE/test/corpus/$name.input
	"$MATINEE" "$game" --headless --input "$input" --seconds "$seconds" --report report.json \
		--wav sound.wav "$@" >output
	check_equal "$name has no error" "[[],[$lacking]]" \
		"$(jq -c '[.errors, [.unsupported[].name]]' report.json)"
}

play junkbot 41 '"flash"'
check_equal "each of two levels is won in one move, and earns a key" \
	'-- "won 1 in 1: GET 9 MORE TO UNLOCK BUILDING 2"
-- "won 2 in 1: GET 8 MORE TO UNLOCK BUILDING 2"' "$(grep won output)"
check_equal "the PLAY button is light grey" 142,154=dddddd "$(media_tool pixels menu.png 142,154)"
check_equal "the L of WELCOME has the square shape of the game's own font" \
	"140,217=000000 145,217=a0a0a4 140,226=000000 148,226=000000" \
	"$(media_tool pixels menu.png 140,217 145,217 140,226 148,226 | xargs)"
check_equal "music starts with the intro, and plays in a level" "silence sound sound" \
	"$(sound_in 0 1) $(sound_in 3 4) $(sound_in 17 18)"
check "junkbot survives being restored" restore_check -r 64 -d 5 -i "$input" "$game" 4

play spaced-penguin 19 '' --trace 'sprite(36).pState' --trace-file trace.csv
check_equal "two levels are won, and the bonus counts" '-- "Level: 2 Score: 342"
-- "Level: 3 Score: 1498"' "$(cat output)"
shot='#iddle #pullback #snapping #soaring #hitTarget #scoring #next_level'
check_equal "each takes one shot" "$shot $shot #iddle" \
	"$(sed 1d trace.csv | cut -d , -f 5 | uniq | xargs)"
check_equal "the launch and the scoring are heard" "silence sound sound silence" \
	"$(sound_in 0 2) $(sound_in 2 3) $(sound_in 4 5) $(sound_in 8 9)"
check "spaced-penguin survives being restored" restore_check -r 64 -d 5 -i "$input" "$game" 3
