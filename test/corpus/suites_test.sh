#!/bin/sh
# The Director 4 movies that check a player, and the original's screenshots of them.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

unit=$MATINEE_CORPUS/director-tests/D4-unit
inks=$MATINEE_CORPUS/director-tests/D4-win
play() { "$MATINEE" "$1" --headless --seconds 60 --savepath saves --report report.json; }
outcome() { jq -c '[.ended, .errors]' report.json; }

same_picture() {
	expected=$(media_tool checksum "$1") && tap_same "$expected" "$(media_tool checksum "$2")"
}

# The second round finds the first one's screenshots in the save folder, under names like a movie's.
for round in first second; do
	play "$unit/RUNTESTS.DIR" >output
	check_equal "the unit suite runs to its end a $round time" '["quit",[]]' "$(outcome)"
	check_equal "its asserts pass" "167 0" "$(grep -c -F '[PASS]' output) $(grep -c -F '[FAIL]' output)"
	# T_EVNT18 asks for eleven asserts, but two are in a script that its score does not use. Each of
	# the others expects a counter and then adds one, and none expects 10, so no more can pass.
	check_equal "only T_EVNT18 counts them otherwise" 'UTEndTest(): expected 11 asserts, not 9"' \
		"$(sed -n 's/.*BUILDBOT: //p' output)"
	for name in T_SPRT01.001 T_SPRT01.002; do
		check "$name is the original's" same_picture "$unit/SCRBASE/$name.png" "saves/$name.png"
		: >"saves/$name.png"
	done

	play "$inks/RUNINKS.DIR" >output
	check_equal "the ink suite runs to its end a $round time" '["quit",[]]' "$(outcome)"
	for picture in "$inks"/scrbase/INK?B-?.BMP; do
		name=$(basename "$picture" .BMP)
		check "$name is the original's" same_picture "$picture" "saves/$name.png"
		: >"saves/$name.png"
	done
done

check "the unit suite survives being restored wherever it stops" \
	restore_check -d 50 "$unit/RUNTESTS.DIR" 60
