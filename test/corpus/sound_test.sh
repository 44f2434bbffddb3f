#!/bin/sh
# Sounds of real movies, as Lingo and the listener find them.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

play() { "$MATINEE" "$@" --headless --savepath saves 2>/dev/null; }

check_equal "a member's cue points are read" \
	'-- [["st", "end", "Untitled"], [0, 22138, 22162], 22163]' \
	"$(play "$MATINEE_CORPUS/lessons/03/Tajmah1.dir" --frames 1 \
		--do 'm = member("Bgsound")' --do 'put [m.cuePointNames, m.cuePointTimes, m.duration]')"

play "$MATINEE_CORPUS/lessons/15/Loop.dir" --seconds 7 --wav source.wav
play "$MATINEE_CORPUS/lessons/15/Loop.dcr" --seconds 7 --wav shocked.wav
check "a movie is heard" test "$(tail -c 40000 source.wav | tr -d '\0' | wc -c)" -gt 15000
check "and its Shockwave twin sounds the same" cmp source.wav shocked.wav

mkdir game
cp "$MATINEE_CORPUS/members/d10/Sounds/DirFileWith_3_Sounds_D10.dcr" game/main.dcr
cp "$MATINEE_CORPUS/lessons/media/classic6.swa" game
cat >stream.input <<'END'
0 do s = new(#swa)
0 do s.url = "classic6.swa"
0 do s.play()
0 do put [s.duration, s.bitRate, s.sampleRate, s.numChannels, member("level_up").sampleCount]
END
# The Xing header of level_up counts 72 frames of 1,152 samples, of which 1,224 are padding.
check_equal "compressed sounds have the length that their headers give" \
	'-- [40.9529, 16, 16000, 1, 81720]' \
	"$(play game/main.dcr --input stream.input --seconds 1 --save-state state)"
check "they go on the same from any snapshot" restore_check -r 2 -d 8 -i stream.input game/main.dcr 0.5
check "a state holds them compressed" test "$(wc -c <state)" -lt 250000
