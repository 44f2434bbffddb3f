#!/bin/sh
# The ScummVM team's movies that a person checks, against what their READMEs and stages say.
. "$MATINEE_SOURCE/test/support/movies.sh"
need_corpus

# play MOVIE EVENT ...: what it prints, on one line. The report is left in report.json.
play() {
	movie=$MATINEE_CORPUS/director-tests/$1
	shift
	printf '%s\n' "$@" >input
	"$MATINEE" "$movie" --headless --loop --input input --seconds 2.5 --savepath saves \
		--report report.json 2>errors | sed 's/^-- //' | tr -d '"' | grep -v Frame$ | paste -s -d ' ' -
}

# colors PICTURE X,Y ...
colors() { media_tool pixels "$@" | cut -d = -f 2 | xargs; }

# hilites MOVIE: whether holding the left sprite, and then the right, changes it.
hilites() {
	play "D4-mac/$1" '100 down 100 200' '200 screenshot left.png' '300 up 100 200' \
		'500 down 500 200' '600 screenshot right.png' '700 up 500 200' >/dev/null
	{ colors left.png 30,100 && colors right.png 610,100; } | sed 's/339999/no/; s/^......$/yes/' | xargs
}

check_equal "only the sprite with auto hilite inverts" "no yes" "$(hilites autohilite-d4)"
check_equal "matte ink does not make a sprite invert" "no no" "$(hilites autohilite-matte-d4)"
check_equal "a moveable sprite does not invert" "no yes" "$(hilites autohilite-moveable-d4)"

check_equal "mouseUp goes as far as it is passed" "sprite cast sprite frame movie" \
	"$(play D4-mac/events/mousepass '100 click 100 54' '400 click 100 86' '700 click 10 400')"
check_equal "a factory makes its object" "mNew called" "$(play D4-mac/factory_test '100 click 200 250')"
check_equal "the button selects text" "10 50" \
	"$(play D4-mac/fontTest '100 click 295 55' '400 do put the selStart && the selEnd')"

play D4-mac/nonpuppet_colorchange_test '100 click 300 328' '260 screenshot a.png' '2400 screenshot b.png' >/dev/null
check_equal "the score takes back the colour of a sprite that is no puppet" "ff0000 ffffff" \
	"$(colors a.png 300,170) $(colors b.png 300,170)"

play D4-mac/D4-BITD-Test '10 screenshot a.png' >/dev/null
check_equal "a 32-bit bitmap has four red blobs" "ff0000 ff0000 ff0000 ff0000 ffffff" \
	"$(colors a.png 150,140 330,120 180,270 270,260 250,180)"

check_equal "a puppet stays where it is dragged, until it is no puppet" "1 0" \
	"$(play D4-mac/puppetSprite-test '100 click 300 127' '300 do set the loc of sprite 2 = point(370, 65)' \
		'400 down 370 65' '500 up 470 265' '900 do put the loc of sprite 2 = point(470, 265)' \
		'1000 click 300 158' '1500 do put the locV of sprite 2 = 265')"

# wipe CHUNK-SIZE CHANGING-AREA TIME: a wipe right of one second, seen at the ball and at both ends
# of the square. The stage is 640 wide, and what changes is from 6 to 549.
wipe() {
	play D4-mac/puppetTransition-test "10 do puppetTransition 1, 4, $1, $2" '10 do go "b"' \
		"$3 screenshot a.png" >/dev/null
	colors a.png 104,169 185,161 255,161
}
check_equal "a transition takes its duration over the whole stage" "ffffff 000000 ffffff" "$(wipe 1 FALSE 380)"
check_equal "it moves by whole chunks" "ff6600 ffffff ffffff ffffff ffffff ffffff" \
	"$(wipe 1 FALSE 120) $(wipe 128 FALSE 120)"
check_equal "in the changing area it has less far to go" "ffffff 000000 ffffff ffffff ffffff ffffff" \
	"$(wipe 1 FALSE 320) $(wipe 1 TRUE 320)"

check_equal "a window shares its globals with the stage" \
	"movie1 - before open movie2 - startMovie movie1 - after open back to mouseUp 2" \
	"$(play D4-win/multiwindow/movie1.dir '100 click 90 152' '400 click 80 40' '700 click 90 152' \
		'1000 do put myVariable')"
printf '%s\n' '100 click 80 40' '400 do set the fileName of window "b" = "movie2.dir"' \
	'410 do set the rect of window "b" = offset(rect(200, 100, 400, 300), the stageLeft, the stageTop)' \
	'420 do open window "b"' '500 down 300 90' '700 up 320 120' >input
check "two open windows survive being restored" \
	restore_check -r 16 -i input "$MATINEE_CORPUS/director-tests/D4-win/multiwindow/movie1.dir" 1

play D5-win/switch_movie_test.dir '100 screenshot a.png' '200 click 320 355' '600 screenshot b.png' \
	'700 click 325 340' '1200 screenshot c.png' >/dev/null
# The README calls the second circle orange, but its pixels are 0x03e0.
check_equal "a linked movie switches to another and back" "0000ff 00ff00 0000ff switch_movie_test.dir" \
	"$(for shot in a b c; do colors $shot.png 320,220; done | xargs) $(jq -r .movie report.json)"
check_equal "missing linked movies are reported, and the buttons still work" '3 [[],["10PLAN_M.DIR","04PLAN_M.DIR"]]' \
	"$(play D5-win/movie_castmember_test_d5.dir '200 click 170 420' '500 click 240 392' '900 do put gNodeNow') $(
		jq -c '[.errors, [.unsupported[].name]]' report.json)"

# saved MOVIE DUPLICATE-BUTTON SAVE-BUTTON LINGO: what that gives in the movie that was saved.
saved() {
	rm -rf saves
	play "$1.dir" "400 click $2" "700 click $3" >/dev/null
	"$MATINEE" saves/* --headless --frames 1 --do "put $4" --screenshot a.png 2>&1 | cut -c 4-
}
for depth in 1 2 4 8 16 32; do
	check_equal "a copied bitmap of $depth bits is saved" "[\"Duplicate Bitmap\", $depth] 000000" \
		"$(saved saving/bitmap_${depth}bpp '241 305' '249 338' '[the name of cast 4, the depth of cast 4]') $(colors a.png 408,200)"
done
check_equal "a copied film loop is saved" '["10PLAN_M_COPY.DIR", #filmLoop]' \
	"$(saved saving/filmloop_d4_mac '245 312' '253 351' '[the name of cast 13, the castType of cast 13]')"
check_equal "a copied palette is saved" '#palette' \
	"$(saved D5-win/palette_duplication_test_d5 '204 341' '202 312' 'the type of member 4')"
check_equal "a copied field is saved" '"Duplicate Text"' \
	"$(saved saving/text_d4_mac '266 248' '263 291' 'the text of cast 4')"
check_equal "copied rich text is saved" '["Duplicate Text", #richText]' \
	"$(saved saving/text_d5_win '270 188' '273 221' '[the text of member 4, the type of member 4]')"

check_equal "a PICT that Director imported has its colours" "f80000 f8f800 00f800" "$(
	"$MATINEE" "$MATINEE_CORPUS/members/d6/images.dir" --headless --loop --frames 4 --screenshot a.png \
		--do 'puppetSprite 1, TRUE' --do 'set the member of sprite 1 = member 34' \
		--do 'set the loc of sprite 1 = point(62, 62)' 2>/dev/null
	colors a.png 10,60 10,15 90,15
)"
