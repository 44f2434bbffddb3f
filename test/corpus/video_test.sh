#!/bin/sh
# The QuickTime lessons.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

"$MATINEE" "$MATINEE_CORPUS/lessons/20/StarTrek.dir" --headless --seconds 21 --savepath saves \
	--trace 'sprite(2).movieTime' --trace-file trace.csv --wav sound.wav --report report.json

# The clip's time in the last step that the playhead spends in a frame, to within a step.
left_at() {
	awk -F, -v frame="$1" '$4 == frame { time = $5 } END { print int(time / 10 + 0.5) * 10 }' trace.csv
}

check_equal "lesson 20 waits for its cue points at 8 and 15 seconds, then for a time" \
	"480 900 1180" "$(left_at 10) $(left_at 31) $(left_at 52)"
check_equal "its clip is heard" sound "$(sound_in 10 11)"
check "it lacks nothing" jq -e '.errors + .unsupported + .warnings == []' report.json

# Lesson 03 leaves it to the student to put the clip in the score.
check_equal "lesson 03 has its QuickTime member" '-- [#quickTimeMedia, 115, 73, 360, 1, 0]' \
	"$("$MATINEE" "$MATINEE_CORPUS/lessons/03/Tajmah1.dir" --headless --frames 1 --savepath saves --do \
		'put [member(10).type, member(10).width, member(10).height, member(10).duration, member(10).sound, member(10).loop]')"
