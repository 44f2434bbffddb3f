# Sourced by shell tests that play movies, in place of tap.sh.
. "$MATINEE_SOURCE/test/support/tap.sh"

media_tool() { "${MATINEE%/*}/build/test/movies/media_tool" "$@"; }
restore_check() { "${MATINEE%/*}/build/test/movies/restore_check" "$@"; }
