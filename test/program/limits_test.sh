#!/bin/sh
# Hostile movies end in a clear refusal. budget_test.c has what needs no player.
. "$MATINEE_SOURCE/test/support/games.sh"

movie_lines='version = 850'

# play LINE ...: a movie that starts with these lines, for some seconds. Its report is report.json.
play() {
	movie hostile.dir 'global g' 'on startMovie' "$@" end
	"$MATINEE" hostile.dir --headless --seconds 3 --savepath saves --report report.json >output 2>&1
}

first_error() { jq -r '.errors[0].message' report.json; }

# Copies share their pixels, so these count for much and take little.
no_memory='Out of memory: scripts may hold 256 MiB'
play 'x = image(2000, 2000, 32)' 'l = []' 'repeat while 1' 'l.add(x.duplicate())' 'end repeat'
check_equal "images count, and the game goes on once they are let go" "$no_memory limit" \
	"$(first_error) $(jq -r .ended report.json)"
play 'g = [image(2000, 2000, 32)]' 'repeat while 1' 'g.add(g[1].duplicate())' 'end repeat' \
	end 'on enterFrame' 'put 1'
check_equal "a game that keeps too much is stopped" \
	"quit The game was stopped, as its scripts hold more memory than they may." \
	"$(jq -r '"\(.ended) \(.alerts[0].message)"' report.json)"
play 'm = new(#bitmap)' 'm.image = image(2000, 2000, 32)' 'repeat while 1' 'm.duplicate()' 'end repeat'
check_equal "members count" "$no_memory" "$(first_error)"

# fill LINE ...: the first error of a movie that runs these lines when it has 12 MB left.
fill() {
	play 'l = [image(2000, 2000, 32)]' 'repeat with i = 2 to 16' 'l.add(l[1].duplicate())' \
		'end repeat' 's = "a"' 'put "b" into char 200000 of s' "$@" 'put "held"'
	echo "$(first_error)$(grep held output)"
}
check_equal "what nearly fills the memory is allowed" 'null-- "held"' "$(fill)"
check_equal "a recorded score counts" "$no_memory" "$(fill beginRecording \
	'sprite(the lastChannel).member = 1' 'repeat with i = 1 to 4000' updateFrame 'end repeat')"
check_equal "so does text that waits to be printed" "$no_memory" "$(fill 'repeat with i = 1 to 500' \
	'l.add(new(xtra "PrintOMatic"))' 'l.getLast().append(s)' 'end repeat')"
check_equal "copies of a member's text take time, and so meet an audit" "$no_memory" \
	"$(fill 'member(1).comments = s' 'repeat with i = 1 to 500' 'l.add(member(1).comments)' 'end repeat')"

play 'x = image(16000, 16000, 32)'
check_equal "one image is limited" "An image of 16000 by 16000 pixels is too large" "$(first_error)"
for line in 'do "startMovie"' 'tell the stage to startMovie' 'call(#startMovie, script "Main")'; do
	play "$line"
	check_equal "recursion ends: $line" "Too many nested calls" "$(first_error)"
done
# woken DEPTH: how many of eight frozen stacks of so many large handlers `play done` wakes again.
woken() {
	play end 'on enterFrame' 'g = g + 1' "if g <= 8 then dive $1" 'else play done' end \
		'on dive depth' 'if depth then return dive(depth - 1)' 'play frame 1' 'put "woken"' exit \
		$(seq -f 'v%g=0' 2000)
	grep -c woken output
}
check_equal "frozen handlers are kept while they are small" 8 "$(woken 10)"
check "and the oldest large ones are forgotten" test "$(woken 1000)" -lt 8
play 'repeat with i = 1 to 99' 'window("w" & i).fileName = "none"' 'end repeat'
check_equal "windows are limited" "Too many windows" "$(first_error)"
movie_lines='version = 850
size = 2000 2000' movie wide.dir
play 'repeat with i = 1 to 30' 'window("w" & i).fileName = "wide"' 'open window("w" & i)' \
	'end repeat' 'repeat while 1' 'end repeat'
check_equal "their pictures count" "$no_memory" "$(first_error)"
movie_lines='version = 850'

printf '%s\n' '[movie]' 'version = 850' '[shape Dot]' '[film-loop Self]' 'sprite 1 1 = Dot' '[score]' \
	'sprite 1 1..9 = Self' 'sprite 2 1..9 = Self' 'sprite 3 1..9 = Self' >movie-source/movie.ini
"$MATINEE" pack movie-source -o self.dir >/dev/null
"$MATINEE" self.dir --headless --do 'member("Self").media = the score' --dump-frames frames \
	--report report.json
check_equal "a film loop that holds itself plays to the end" "end null" \
	"$(jq -r .ended report.json) $(first_error)"

play 'repeat while 1' updateStage 'end repeat'
check_equal "--seconds ends an endless loop" limit "$(jq -r .ended report.json)"
play 's = "a"' 'repeat with i = 1 to 20' 's = s & s' 'end repeat' 'alert s'
check_equal "a long message is cut" 4099 "$(jq '.alerts[0].message | length' report.json)"

mkdir -p saves
dd if=/dev/zero of=saves/earlier bs=1048576 count=0 seek=256 2>/dev/null
play 'setPref "score", "1"'
check_equal "what earlier runs saved counts towards the save folder's limit" "1 1 earlier" \
	"$? $(grep -c 'a save folder may hold 256 MiB' output) $(ls saves)"
play 'openXLib "UnitTest"' 'UnitTest(#mNew).mScreenshot("shot")' 'printFrom 1'
check_equal "and screenshots and printed pages are refused too" "1 2 earlier" \
	"$? $(jq '.warnings[] | select(.message | test("may hold")) | .count' report.json) $(ls saves)"
mkdir saves/.matinee
mv saves/earlier saves/.matinee/slot-1.state
play 'setPref "score", "1"'
check_equal "but saved states do not" "0 1" "$? $(find saves -name 'score*' -exec cat {} +)"
