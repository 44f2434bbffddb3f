#!/bin/sh
# MYLK, a whole game of 1994, played by an input script.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

game=$MATINEE_CORPUS/games/mylk
input=$MATINEE_SOURCE/test/corpus/mylk.input

check "it plays" "$MATINEE" "$game" --headless --input "$input" --seconds 66 --report report.json \
	--wav sound.wav --trace 'the frameLabel' --trace-file trace.csv
check_equal "through all its movies" \
	"MYLK MMAGER MYLK MBARN MLKER MBARN MYLK MSHARP MYLK MSWISS MYLK MEDAM" \
	"$(sed 1d trace.csv | cut -d , -f 3 | uniq | sed 's/\.DXR//' | xargs)"
check_equal "with no error or warning" '["limit",[],[]]' "$(jq -c '[.ended, .errors, .warnings]' report.json)"

check_equal "About Mylk comes and goes" "264 310 264" "$(awk -F , '
	$2 > 21500 && $2 < 25900 && ($4 == 264 || $4 == 310) { print $4 }' trace.csv | uniq | xargs)"

check_equal "the opening has music, the barn is quiet, and a carton's button is heard" \
	"silence sound silence sound" "$(sound_in 0 2) $(sound_in 5 6) $(sound_in 35 36) $(sound_in 50 51)"

check "and survives being restored" restore_check -r 32 -d 20 -i "$input" "$game" 66
