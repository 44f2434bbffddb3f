# Sourced by shell tests that play movies, in place of tap.sh.
. "$MATINEE_SOURCE/test/support/tap.sh"

media_tool() { "${MATINEE%/*}/build/test/movies/media_tool" "$@"; }
restore_check() { "${MATINEE%/*}/build/test/movies/restore_check" "$@"; }

# sound_in FIRST LAST: whether sound.wav has any between these seconds.
sound_in() {
	od -A n -t d2 -j $((44 + $1 * 176400)) -N $((($2 - $1) * 176400)) sound.wav |
		grep -q '[1-9]' && echo sound || echo silence
}

# make_clip FILE FFMPEG-OPTION ...: two seconds of 32 by 32 pixels at 10 frames a second. Each half
# second has a colour (red, green, blue, yellow) and a sound level (4000, 8000, 12000, 16000). The
# bottom half is white for the last three frames of each, so that frames depend on those before.
make_clip() {
	clip=$1
	shift
	white='gte(Y,16)*gte(mod(N,5),2)'
	ffmpeg -nostdin -v error -f lavfi -i "color=s=32x32:r=10:d=2,format=gbrp,geq=\
r='255*max($white,lt(N,5)+gte(N,15))':g='255*max($white,mod(floor(N/5),2))':\
b='255*max($white,between(N,10,14))'[out0];aevalsrc='(floor(t*2)+1)*4000/32768':s=22050:d=2[out1]" \
		"$@" "$clip"
}
