#!/bin/sh
# Matinee against ScummVM's Director engine, on the same movies with the same SDL drivers.
. "$(dirname "$0")/common.sh"

scummvm=$(PATH=$PATH:/usr/games command -v scummvm) || {
	echo "Against ScummVM: skipped, as it is not installed"
	exit 0
}
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
stubs=LD_PRELOAD=$tools/no_presenting.so
frames=21 # As many as ScummVM plays of SOFT1 before it asks for the next movie.

# ScummVM plays any movies that lie beside a file of this name, in the order of their names.
put_in_place() {
	rm -rf game
	mkdir game
	cp "$1" game/A.DIR
	: >game/lingotests-all
}

# compare_movie NAME FILE. ScummVM's `fast` flag drops the waits between frames, as headless play
# does, and `loading` makes it name each frame.
compare_movie() {
	put_in_place "$2"
	theirs=$(least 3 "$tools/meter" -f $frames 'Current frame' env "$stubs" "$scummvm" \
		-c scummvm.ini -p game -d 1 --debugflags=loading,fast directortest-all)
	steps=$(least 3 "$tools/play_bench" game/A.DIR 1 $frames)
	start=$(least 3 "$tools/meter" env "$stubs" "$matinee" game/A.DIR --seconds 0.01)
	peak=$(least 1 "$tools/meter" env "$stubs" "$matinee" game/A.DIR --seconds 2)
	set -- "$1" $theirs $start $peak $steps
	row "$1: a frame" ms "${10}" "$3" 0.1
	row "$1: start to first frame" ms "$5" "$2" 0.2
	row "$1: peak memory" MB "$8" "$4" 0.5
}

# waiting_movie NAME LINGO: a movie with a shape and some text, whose one frame ends with LINGO.
waiting_movie() {
	{
		printf '[shape Box]\n[field Words]\ntext = Click to go on\n'
		script score Wait <<-END
			on exitFrame
			global told
			if voidP(told) then put "waiting"
			set told = 1
			$2
			go the frame
			end
		END
		printf '[score]\nsprite 1 1..2 = Box\nsprite 2 1..2 = Words at=90,90\nscript 1 = Wait\n'
	} | pack "$1"
}

# compare_use NAME FILE: nothing is stubbed.
compare_use() {
	put_in_place "$2"
	theirs=$(least 1 "$tools/meter" -s 3 waiting "$scummvm" -c scummvm.ini -p game directortest-all)
	ours=$(least 1 "$tools/meter" -s 3 waiting "$matinee" game/A.DIR)
	set -- "$1" $ours $theirs
	row "$1" "% of a core" "$2" "$4" 0.125
}

heading "Against $("$scummvm" --version 2>/dev/null | sed -n 's/^\(ScummVM [^ ]*\).*/\1/p')" Matinee ScummVM
for movie in D4-mac/redraw-test D4-win/SOFT1.DXR; do
	if in_corpus director-tests/$movie; then
		compare_movie "${movie#*/}" "$corpus/director-tests/$movie"
	fi
done
compare_movie sample "$sample"

waiting_movie still nothing
waiting_movie busy 'repeat while not the mouseDown
end repeat'
compare_use "still frame, dummy driver" still.dir
compare_use "busy-wait, dummy driver" busy.dir

command -v Xvfb >/dev/null || {
	echo "  skipped: there is no Xvfb"
	exit 0
}
mkfifo display
Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x1024x24 3>display 2>/dev/null &
trap 'kill $!; rm -rf "$work"' EXIT
read -r number <display
export DISPLAY=":$number" SDL_VIDEODRIVER=x11
compare_use "still frame, Xvfb" still.dir
compare_use "busy-wait, Xvfb" busy.dir
