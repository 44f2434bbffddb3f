#!/bin/sh
# `matinee extract`, `pack` of its output, and the lists of `info`.
. "$MATINEE_SOURCE/test/support/tap.sh"

# plays MOVIE: what some seconds of it print, show and sound like.
plays() {
	"$MATINEE" "$1" --headless --seconds 3 --do "${2:-nothing}" --savepath saves --wav sound.wav \
		--report report.json 2>&1
	jq -c '[.stage_crc32, .steps, .frame, .errors]' report.json
	cksum <sound.wav
}

sample=${MATINEE%/*}/dists/sample/sample.dir
check "the sample is extracted" "$MATINEE" extract "$sample" -o sample
check "and packed" "$MATINEE" pack sample -o sample.dir
check_equal "and plays the same" "$(plays "$sample" 'enterCave(1)')" "$(plays sample.dir 'enterCave(1)')"
"$MATINEE" extract sample.dir -o again >/dev/null
check "a second round gives the same files" diff -r sample again

mkdir source
long=$(printf '%0230d' 7)
cat >source/movie.ini <<END
[movie]
version = 850
[field]
name = \$"../../x ; \"y\"\\r"
text = café
text = two
run = 3 style=bold,italic color=#ff0000
[field]
name = $long ; a comment
[script Main]
lingo = on startMovie
lingo = put member(1).name.length && member(2).name.length && member(1).char[3].fontStyle
lingo = put field 1
lingo = end
[script Mover]
kind = score
lingo = property speed
lingo = on beginSprite
lingo = put speed
lingo = end
[markers]
start = 2
[score]
sprite 7 1..3 = 1 color=#123456 script="Mover [#speed: 3]"
END
"$MATINEE" pack source -o odd.dir
check_equal "the members are counted" "4 members from 1 file" "$("$MATINEE" extract odd.dir -o odd)"
check_equal "a name cannot lead elsewhere, and text is UTF-8" "café two" \
	"$(paste -s -d ' ' odd/0001-.._.._x____y__.txt)"
check_equal "the score is JSON" '["start",7,"#123456","[#speed: 3]"]' \
	"$(jq -c '[.markers[0].name, (.sprites[0] | .channel, .rgb), .spans[0].behaviors[0].parameters]' odd/score.json)"
sed 's/café/mended/' odd/0001-*.txt >text && cp text odd/0001-*.txt
sed 's/speed: 3/speed: 4/' odd/score.json >text && cp text odd/score.json
"$MATINEE" pack odd -o mended.dir
check_equal "mending shows, and names and styles last" '-- 4|-- "14 230 bold, italic"|-- "mended|two"' \
	"$("$MATINEE" mended.dir --headless --frames 1 --savepath saves | sed 's/d,i/d, i/' | paste -s -d '|')"
"$MATINEE" extract odd.dir -o odd >/dev/null 2>complaints
check_equal "mended files are kept" "1 2 mended" \
	"$? $(grep -c 'is kept' complaints) $(head -n 1 odd/0001-*.txt)"

sed 's/"channel": 7/"channel": 7000/' text >odd/score.json
check_equal "a mistake in a score is placed" \
	'matinee: odd/score.json: item 1 of "sprites": channel: expected a whole number from 1 to 1000' \
	"$("$MATINEE" pack odd -o mended.dir 2>&1)"

mkdir game linked elsewhere
cp odd.dir game/a.dir
cp odd.dir game/A.DIR
"$MATINEE" extract game -o both >/dev/null
check_equal "folders differ in more than case" "2-a.dir A.DIR" "$(LC_ALL=C ls both | paste -s -d ' ')"
ln -s ../elsewhere linked/A.DIR
"$MATINEE" extract game -o linked 2>/dev/null
check_equal "nothing is written through a link" "1 " "$? $(ls elsewhere)"

mkdir damaged
printf 'xx' >damaged/short.bin
printf '[field A]\ndata = STXT short.bin\n[field B]\ntext = whole\n' >damaged/movie.ini
"$MATINEE" pack damaged -o damaged.dir
"$MATINEE" extract damaged.dir -o rest >/dev/null 2>complaints
check_equal "a damaged member is named and kept raw, and the rest extracted" "1 1 xx whole" \
	"$? $(grep -c 'damaged.dir: member 1' complaints) $(cat rest/0001-A.*-STXT.bin) $(cat rest/0002-B.txt)"
"$MATINEE" pack rest -o rest.dir
check "a raw member is packed as it was" cmp damaged.dir rest.dir

check_equal "info lists members and chunks" '[4,"script","Mover",true,2]' \
	"$("$MATINEE" info --json odd.dir |
		jq -c '[(.member_list[3] | .number, .type, .name, .script), (.chunks | map(select(.tag == "STXT")) | length)]')"
check_equal "also as text" '1:3          script       "Main"' \
	"$("$MATINEE" info --members odd.dir | grep '^1:3')"
