#!/bin/sh
# Where a clip's header may be, and when FFmpeg is needed.
. "$MATINEE_SOURCE/test/support/movies.sh"

mkdir game
printf '[video]\nlink = clip.mov\nsize = 32 32\n[score]\nsprite 1 1..30 = 1\n' >game/movie.ini
"$MATINEE" pack game -o game/main.dir
make_clip game/clip.mov -c:v qtrle -an

play() {
	"$MATINEE" game/main.dir --headless --seconds 0.55 --screenshot stage.png --savepath saves 2>errors.txt
	media_tool pixels stage.png 8,8
}

word() {
	for shift in 24 16 8 0; do printf "\\$(printf %o $(($1 >> shift & 255)))"; done
}

# The header moves to a resource fork, as the only resource.
start=$(($(grep -a -b -o moov game/clip.mov | tail -n 1 | cut -d: -f1) - 4))
size=$(($(wc -c <game/clip.mov) - start))
mv game/clip.mov flat.mov
head -c $start flat.mov >game/clip.mov
check_equal "a clip without its header shows nothing" "8,8=ffffff" "$(play)"
check "and is reported" grep "clip.mov: .*lost its header" errors.txt
{
	word 256 && word $((260 + size)) && word $((4 + size)) && word 50 && head -c 240 /dev/zero
	word $size && tail -c $size flat.mov
	head -c 24 /dev/zero && printf '\0\34\0\62\0\0moov\0\0\0\12\0\200\377\377' && word 0 && word 0
} >game/clip.mov.rsrc
check_equal "a header in the resource fork is found" "8,8=00ff00" "$(play)"

# An empty file of the library's name stands in for a machine without it.
mkdir absent
touch "absent/libavformat.so.$(pkg-config --modversion libavformat | cut -d. -f1)"
export LD_LIBRARY_PATH="$PWD/absent"
check_equal "without FFmpeg the movie plays on" "8,8=ffffff" "$(play)"
check_equal "with one warning" "1 1" "$(wc -l <errors.txt) $(grep -c "FFmpeg is installed" errors.txt)"
rm game/clip.mov*
play >/dev/null
check_equal "FFmpeg is not loaded until there is a clip" 0 "$(grep -c FFmpeg errors.txt)"
