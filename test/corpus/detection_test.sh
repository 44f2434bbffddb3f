#!/bin/sh
# Every game of the corpus plays from its folder alone, and has an entry.
. "$MATINEE_SOURCE/test/support/games.sh"
need_corpus

# Each with the movie that it is in after two steps.
for game in centipede:centipede.dir habbo-v7:habbo.dir invaders:Invaders.dir junkbot:junkbot2_13g_asp.dcr \
	mylk:MMAGER.DXR pacman:UD109.dir spaced-penguin:spaced_penguin.dcr; do
	"$MATINEE" "$MATINEE_CORPUS/games/${game%:*}" --no-entries --headless --frames 2 --report report.json >/dev/null 2>&1
	check_equal "${game%:*} plays without an entry" "0 ${game#*:} 2" "$? $(jq -r '"\(.movie) \(.steps)"' report.json)"
done
check_equal "each has an entry" 'centipede habbo invaders junkbot mylk pacman spaced-penguin' \
	"$(detected 'select(.known) | .id' "$MATINEE_CORPUS/games" --recursive)"

cp -R "$MATINEE_CORPUS/games/mylk" renamed && chmod u+w renamed
check_equal "Mylk's start is found from its scripts" MYLK.DXR "$(detected .start renamed --no-entries)"

# ScummVM 2.7 prints this line for the same file.
mkdir mac && cp "$MATINEE_CORPUS/director-tests/D3-mac/eventsd3.bin" mac/Alice
check_equal "a Mac file's fingerprint is ScummVM's" '{"Alice", 0, "r:6be34027987369ddb75ff8e13eda7d55", 861},' \
	"$("$MATINEE" detect mac --add-entry alice --title Alice 2>/dev/null | grep -o '{.*')"
