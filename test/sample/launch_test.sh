#!/bin/sh
# The ways to the sample: make run, make install and the word "sample".
. "$MATINEE_SOURCE/test/support/tap.sh"

build=$(dirname "$MATINEE")
unset MAKEFLAGS MAKELEVEL MOVIE

check "make run succeeds with no display" \
	sh -c 'SDL_VIDEODRIVER=none make -s -C "$1" run TITLE_PICTURE="$PWD/title.png" >run.txt' sh "$build"
check "and says so" grep -q 'no display.*title.png' run.txt
"$MATINEE" sample --headless --frames 30 --screenshot later.png
check "and writes the title screen" cmp title.png later.png

make -s -C "$build" install DESTDIR="$PWD/root" prefix=/opt
installed=root/opt/bin/matinee

rm root/opt/share/matinee/sample.dir
$installed info sample 2>missing.txt
check_equal "a missing sample is a failure" 1 $?
check "that names the place" grep -q 'share/matinee/sample.dir' missing.txt

mkdir sample
printf '[movie]\nsize = 128 96\nframes = 1\n' >sample/movie.ini
"$MATINEE" pack sample -o sample/own.dir
check_equal "a folder named sample comes first" 128 "$("$MATINEE" info sample --json | jq .width)"
