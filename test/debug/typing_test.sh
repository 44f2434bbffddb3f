#!/bin/sh
# What is typed at a terminal is UTF-8, whatever the locale.
. "$MATINEE_SOURCE/test/debug/common.sh"

command -v script >/dev/null || skip_all "no script command to make a terminal with"

# typed COMMAND TEXT: what the terminal shows.
typed() {
	printf '%b' "$2" | LC_ALL=C TERM=dumb script -qec "\"\$MATINEE\" $1" /dev/null | tr -d '\r'
}

check_equal "at the Lingo prompt" "-- 233" "$(typed lingo 'put charToNum("é")\nquit\n' | grep -o -e '-- 2.*')"
check_equal "in the debugger, where Tab completes it" 42 \
	"$(typed 'debug first.dir --headless' 'call global größe\ncall größe = 6 * 7\nprint grö\t\nquit\n' | grep -x 42)"
