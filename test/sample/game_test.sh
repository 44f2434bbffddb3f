#!/bin/sh
# Plays the sample: every cave, the loop, the spikes and the ghosts.
. "$MATINEE_SOURCE/test/sample/common.sh"

# A cave gives way to the next only when the hero goes through its door.
{
	cat "$MATINEE_SOURCE/test/sample/playthrough.input"
	echo '46000 do put the frameLabel && field "Gems"'
	for cave in 1 2 3 4; do echo "46000 do put count(getProp(gRecordings, $cave))"; done
	echo '46100 key space'
	echo '46500 do put the frameLabel'
} >whole.input
"$MATINEE" sample --headless --input whole.input --seconds 47 --report report.json >put.txt
check_equal "the playthrough reaches the ending" '-- "ending 3 of 3"' "$(sed -n 1p put.txt)"
for cave in 1 2 3 4; do
	check_equal "cave $cave takes one attempt" "-- 1" "$(sed -n $((cave + 1))p put.txt)"
done
check_equal "the ending leads back to the title" '-- "title"' "$(sed -n 6p put.txt)"
check_equal "nothing fails or is missing on the way" 0 \
	"$(jq '.errors + .unsupported + .warnings + .alerts | length' report.json)"

# The picture is compared on a stage of its own, since a PNG's bytes depend on the zlib in use.
mkdir picture
cp "$MATINEE_SOURCE/docs/title.png" picture
printf '%s\n' '[movie]' 'depth = 32' '[bitmap Title]' 'file = title.png' 'depth = 32' '[score]' \
	'sprite 1 1..2 = Title' >picture/movie.ini
"$MATINEE" pack picture -o picture.dir
"$MATINEE" picture.dir --headless --color-depth 32 --frames 1 --report picture.json
"$MATINEE" sample --headless --frames 2 --report title.json
check_equal "the README's picture is the title screen" "$(jq .stage_crc32 picture.json)" \
	"$(jq .stage_crc32 title.json || echo none)"

play 1 3 --trace gHeroX <<END
300 do set the pX of the pHero of gCave = 266
400 keydown right
1000 keydown down
1500 keyup down
END
check_equal "a low tunnel takes crawling, with no standing up inside" "7 5 0 3" \
	"$(changes 1 | sed -n '/^7$/,$p' | in_short)"

angle='the pAngle of the pHero of gCave'
quarter='the pQuarter of the pHero of gCave'
play 4 4.3 --trace "$angle" --trace "$quarter" <<END
300 keydown right
END
check_equal "the hero follows each tile of the loop, then the slopes" \
	"0 15 45 75 105 135 165 195 225 255 285 315 345 0 27 45 0" "$(values 1 | in_short)"
check_equal "the sensors turn by quarters at 45, 135, 225 and 315 degrees" \
	"0:0 15:0 27:0 45:0 75:1 105:1 135:2 165:2 195:2 225:2 255:3 285:3 315:0 345:0" \
	"$(awk -F, 'NR > 2 { print $5 ":" $6 + 0 }' trace.csv | sort -nu | xargs)"

play 4 4 --trace "$quarter" --trace gHeroX <<END
300 do set the pX of the pHero of gCave = 330
400 keydown left
END
check_equal "the loop works from the right too" "0 3 2 1 0" "$(values 1 | in_short)"
check "and lets the hero out on the left" test "$(values 2 | tail -n 1 | cut -d. -f1)" -lt 64

play 4 3 --trace "$quarter" --trace gHeroHeight <<END
300 keydown right
1750 keyup right
END
check_equal "stopping upside down drops the hero" "0 1 2 0" "$(values 1 | in_short)"
check "to the bottom of the loop" test "$(values 2 | tail -n 1 | cut -d. -f1)" -lt 16

play 2 3 --trace gHeroX --trace 'count(getProp(gRecordings, 2))' <<END
300 keydown right
700 keyup right
END
check_equal "spikes start a new attempt" "1 2" "$(values 2 | in_short)"
check_equal "from the start" 80 "$(values 1 | tail -n 1)"

# The largest distance between the ghost and where the hero was at the same age of her attempt,
# with the second attempt played at another tempo.
ghost_error() {
	play 4 8 --trace 'elapsedTicks(the pRecording of gCave)' --trace 'the locH of sprite kHeroChannel' \
		--trace 'the locH of sprite kFirstGhost' --trace 'count(the pGhosts of gCave)' <<END
500 keydown right
3400 keyup right
3500 key r
3900 do puppetTempo $1
END
	awk -F, '
		NR == 1 || $4 != 4 { next }
		$8 == 0 { hero[$5] = $6; end = $5 }
		$8 == 1 && $5 > 20 && $5 < end - 2 {
			for (early = $5; !(early in hero); early--);
			for (late = $5; !(late in hero); late++);
			error = $7 - (hero[early] + hero[late]) / 2
			if (error * error > worst * worst) worst = error < 0 ? -error : error
			compared++
		}
		END { print worst + 0, compared }' trace.csv
}

# A tick is 3.5 pixels of running.
keeps_time() {
	set -- "$1" $(ghost_error "$1")
	echo "at tempo $1 the ghost is up to $2 pixels out in $3 frames"
	[ "${2%.*}" -le 3 ] && [ "$3" -ge $(($1 * 2)) ] && [ "$3" -le $(($1 * 3 + 5)) ]
}
for tempo in 10 30 50; do
	check "a ghost keeps time at tempo $tempo" keeps_time $tempo
done
