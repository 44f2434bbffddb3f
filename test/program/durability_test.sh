#!/bin/sh
# Kills, full disks and files that go away: what was stored stays whole, and the failure is told.
. "$MATINEE_SOURCE/test/support/games.sh"

export XDG_CONFIG_HOME="$PWD/config" XDG_DATA_HOME="$PWD/data"
library=config/matinee/matinee.ini
movie_lines='version = 850'

# Each frame saves 64 KiB of one letter.
movie game/saver.dir 'on enterFrame' 's = numToChar(64 + random(26))' 'repeat with i = 1 to 16' \
	's = s & s' 'end repeat' 'setPref "game", s' end
play() { "$MATINEE" game/saver.dir --headless --savepath saves "$@"; }
play --frames 2 --save-state kept.state --record kept.recording
save=$(find saves -name 'game*')

is_whole() {
	[ "$(wc -c <"$save")" = 65536 ] && [ "$(tr -d "$(head -c 1 "$save")" <"$save" | wc -c)" = 0 ]
}

leftovers() { find . -name '.matinee-*.tmp' | wc -l; }

# kill_after SECONDS ARGUMENT ...
kill_after() {
	delay=$1
	shift
	"$MATINEE" "$@" >/dev/null 2>&1 &
	sleep "$delay"
	kill -KILL $! 2>/dev/null
	wait $! 2>/dev/null
}

delays=$(awk -v count="${KILLS:-8}" 'BEGIN {
	for (seed = 1; count--;) printf "%.3f\n", (seed = seed * 75 % 65537) % 150 / 1000
}')

survives_kills() {
	for delay in $delays; do
		kill_after "$delay" game/saver.dir --headless --savepath saves --record kept.recording
		is_whole && play --replay kept.recording --frames 1 || return 1
		kill_after "$delay" game/saver.dir --headless --savepath saves --frames 2 --save-state kept.state
		is_whole && play --load-state kept.state --frames 3 || return 1
		kill_after "$(echo "$delay" | sed 's/\./.0/')" add game
		"$MATINEE" list || return 1
		rm -f "$library"
	done
}
check "saves, recordings, states and the library are whole after any kill" survives_kills

# survives_kills_as FILE ARGUMENT ...: kills the command as soon as it is seen to write that file,
# which starts with a long comment so that this takes a while.
survives_kills_as() {
	file=config/matinee/$1
	shift
	mkdir -p config/matinee
	yes '; a comment' | head -n 100000 >old
	touch -t 200001010000 old
	cp old "$file" && "$MATINEE" "$@" && cp "$file" new && ! cmp old new || return 1
	for attempt in 1 2 3; do
		cp -p old "$file"
		"$MATINEE" "$@" &
		until [ -e "config/matinee/.matinee-$!.tmp" ] || [ "$file" -nt old ]; do :; done
		kill -KILL $!
		wait $!
		cmp -s old "$file" || cmp new "$file" || return 1
	done
	rm "$file"
}
dump() {
	printf 'game (\n name "%s"\n title "T"\n sourcefile "director"\n' "$1"
	printf ' rom ( name "%s.dir" size 1 md5-5000 %032d )\n)\n' "$1" 0
}
dump first >first.dat
dump second >second.dat
check "your detection entries are the old or the new after any kill" \
	survives_kills_as detection.ini detect game/saver.dir --add-entry saver --title Saver
check "and so are the imported ones" survives_kills_as imported.ini detect --import first.dat

sh -c : &
wait $!
: >"${save%/*}/.matinee-$!.tmp"
mkdir abandoned
: >"abandoned/.matinee-$!.tmp"
movie game/lister.dir
check_equal "a game does not see a leftover" '"lister.dir"' \
	"$(value 'getNthFileNameInFolder(the moviePath, 1)' game/lister.dir --savepath abandoned)"
rm -r abandoned
"$MATINEE" add game/saver.dir >/dev/null
play --frames 2 --random-seed 5 --save-state kept.state
check_equal "the next write removes leftovers" 0 "$(leftovers)"

# on_full_disk NAME FILE ARGUMENT ...: the command fails, names the file and leaves it as it was.
on_full_disk() {
	name=$1 file=$2
	shift 2
	before=$(cksum <"$file")
	told=$(ulimit -f 0 && "$MATINEE" "$@" 2>&1 >/dev/null)
	check_equal "a full disk keeps $name" "1 $before 0 told" "$? $(cksum <"$file") $(leftovers) $(
		echo "$told" | grep -q "${file##*/}: File too large" && echo told)"
}
on_full_disk "a save" "$save" game/saver.dir --headless --savepath saves --frames 2 --random-seed 7
on_full_disk "a state" kept.state game/lister.dir --headless --frames 2 --save-state kept.state
on_full_disk "a recording" kept.recording game/lister.dir --headless --frames 2 --record kept.recording
on_full_disk "the library" "$library" add game/lister.dir
"$MATINEE" detect game/saver.dir --add-entry saver --title Saver >/dev/null 2>&1
on_full_disk "detection entries" config/matinee/detection.ini \
	detect game/lister.dir --add-entry lister --title Lister
"$MATINEE" detect --import first.dat >/dev/null
on_full_disk "imported entries" config/matinee/imported.ini detect --import second.dat

# Its scripts hold 128 MiB, and a snapshot takes as much again. The sanitizers allow no such limit.
movie game/hoarder.dir 'global g' 'on startMovie' 'g = []' 's = "a"' 'put "b" into char 1048576 of s' \
	'repeat with i = 1 to 128' 'g.add(s & i)' 'end repeat' end
within() { (ulimit -v $(($1 * 1024)) && shift && "$MATINEE" "$@" 2>&1); }
hoard() { within "$1" game/hoarder.dir --headless --seconds 5 --save-state hoard.state; }
if within 450 --version >/dev/null; then
	check "saving a state takes little more than its snapshot" hoard 450
	before=$(cksum <hoard.state)
	told=$(hoard 250)
	check_equal "and with too little memory for that, the old one stays" \
		"1 matinee: out of memory $before" "$? $told $(cksum <hoard.state)"
fi

# The game keeps reading a file that is too large to be copied.
head -c 1000000 /dev/zero >game/large.txt
movie game/reader.dir 'global f' 'on startMovie' 'f = new(xtra "FileIO")' 'f.openFile("large.txt", 1)' \
	'setPref "open", ""' end 'on enterFrame' 'f.setPosition(900000)' 'x = f.readChar()' end
"$MATINEE" game/reader.dir --headless --savepath reading 2>complaint &
while [ ! -d reading ] && kill -0 $!; do sleep 0.05; done
: >game/large.txt
wait $!
check_equal "a file that is cut short in use ends the run, and is named" "1 1" \
	"$? $(grep -c '/game/large.txt could no longer be read' complaint)"

SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=absent "$MATINEE" game/lister.dir --frames 2 --do beep \
	--report silent.json
check_equal "with no audio device it plays on" "0 2" "$? $(jq .steps silent.json)"
