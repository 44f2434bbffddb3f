# Sourced by shell tests that play movies, in place of tap.sh.
. "$MATINEE_SOURCE/test/support/tap.sh"

media_tool() { "${MATINEE%/*}/build/test/movies/media_tool" "$@"; }
restore_check() { "${MATINEE%/*}/build/test/movies/restore_check" "$@"; }

# sound_in FIRST LAST: whether sound.wav has any between these seconds.
sound_in() {
	od -A n -t d2 -j $((44 + $1 * 176400)) -N $((($2 - $1) * 176400)) sound.wav |
		grep -q '[1-9]' && echo sound || echo silence
}
