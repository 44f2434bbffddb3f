#!/bin/sh
# Measures each figure of the sample's physics from a trace.
. "$MATINEE_SOURCE/test/sample/common.sh"

"$MATINEE" sample --headless --start-movie @bounce --frames 60 --trace gHeroHeight \
	--trace-file trace.csv
check_equal "the bounce is the published table" \
	"-16 14 12 10 8 6 4 2 0 -2 -4 -6 -8 -10 -12 -14 -16 0" "$(changes 1 | in_short)"
check_equal "each step of the bounce takes one frame" \
	"32 46 58 68 76 82 86 88 88 86 82 76 68 58 46 32 16 0" "$(values 1 | sed -n 19,36p | xargs)"

play 1 1.5 --trace gHeroX <<END
500 keydown right
800 keyup right
1000 keydown left
1200 keyup left
END
check_equal "running is 7 pixels a frame from the first to the last" "0 7 0 -7 0" \
	"$(changes 1 | in_short)"

play 1 1.5 --trace gHeroX <<END
400 keydown down
500 keydown right
1000 keyup right
END
check_equal "crawling is 3" "0 3 0" "$(changes 1 | in_short)"

play 4 1.5 --trace gHeroX --trace gHeroHeight <<END
500 key space
600 keydown right
800 keyup right
END
check_equal "moving in the air is 6.2" "0 6.2 0" "$(changes 1 | in_short)"
check_equal "a jump loses 2 a frame" "0 16 14 12 10 8 6 4 2 0 -2 -4 -6 -8 -10 -12 -14 -16 0" \
	"$(changes 2 | in_short)"

play 0 1.3 --trace gHeroHeight </dev/null
check_equal "falling gains 2 a frame up to 16, and the crate cuts the last step short" \
	"0 -2 -4 -6 -8 -10 -12 -14 -16 -8 14 12" "$(changes 1 | uniq | head -n 12 | xargs)"

play 2 3 --trace 'the pFallSpeed of the pHero of gCave' <<END
500 keydown right
700 key space
END
check_equal "each crate gives back 2 less than the landing speed" "16>14 14>12" \
	"$(values 1 | awk 'last > 0 && $1 < 0 { print last ">" (-$1) } { last = $1 }' | xargs)"

play 3 4 --trace gHeroX --trace gHeroHeight <<END
500 keydown right
1100 keyup right
2000 keydown down
2300 keyup down
2500 keydown right
2700 keyup right
END
check_equal "swimming along is 4.38" "0 4.38 0" "$(changes 1 | tail -n 58 | in_short)"
check_equal "swimming down is 4.38" "0 -4.38 0" "$(changes 2 | tail -n 70 | in_short)"

"$MATINEE" sample --headless --input "$MATINEE_SOURCE/test/sample/playthrough.input" --seconds 30 \
	--trace 'the locV of sprite kWaterChannel' --trace gCaveNumber --trace-file whole.csv
awk -F, 'NR == 1 || ($6 == 3 && $4 == 4)' whole.csv | sed 2d >trace.csv
check_equal "the tap raises the water by an eighth of a tile a frame" "0 -4 0" \
	"$(changes 1 | in_short)"
check_equal "up to its mark" 160 "$(values 1 | tail -n 1)"

# The gate has a picture for each pixel that it has risen. The door is the third thing in cave 0.
play 0 5 --trace 'the castNum of sprite (the pChannel of getAt(the pThings of gCave, 3))' \
	--trace 'the pGemsLeft of gCave' <<END
500 keydown left
END
check_equal "the door opens at 1 pixel a frame" "0 1 0" "$(changes 1 | in_short)"
check_equal "for 48 frames" 48 "$(changes 1 | grep -c 1)"
check_equal "and only once the gems are taken" 1 \
	"$(awk -F, '$6 == 1 { print $5 }' trace.csv | uniq | grep -c .)"
