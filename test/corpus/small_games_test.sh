#!/bin/sh
# Three small games of Director 6 and 7, played by input scripts.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

# play GAME SECONDS [OPTION ...]
play() {
	name=$1 seconds=$2
	shift 2
	input=$MATINEE_SOURCE/test/corpus/$name.input
	"$MATINEE" "$MATINEE_CORPUS/games/$name" --headless --input "$input" --seconds "$seconds" \
		--report report.json "$@" >output
	check_equal "$name has no error and lacks nothing" '[[],[]]' "$(jq -c '[.errors, .unsupported]' report.json)"
	check "$name survives being restored" restore_check -r 16 -d 10 -i "$input" "$MATINEE_CORPUS/games/$name" 5
}

play centipede 60
check_equal "centipede scores, loses its lives and ends" '-- 40 1 "gameOver"' "$(cat output)"

play invaders 5
check_equal "the ship follows the mouse, and invaders die and come back" "-- 280 -- 59 59 -- 1 1" "$(xargs <output)"

play pacman 8
check_equal "the maze's corner is changed, saved and loaded" "e a e a e" "$(sed 5q output | cut -c 5 | xargs)"
check_equal "the hero is steered to the far corner while the enemies close in" \
	'-- [#x: 10, #y: 10] 1 1' "$(tail -n 1 output)"
