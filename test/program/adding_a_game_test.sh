#!/bin/sh
# Runs the commands of docs/adding-a-game.md as they stand, and looks for the output that it shows.
. "$MATINEE_SOURCE/test/support/tap.sh"

ln -s "$MATINEE" matinee
awk '/^```sh$/ { out = ++steps ".sh"; next } /^```text$/ { out = steps ".shown"; next }
	/^```/ { out = ""; next } out { print >out }' "$MATINEE_SOURCE/docs/adding-a-game.md"

follow() {
	sh -e "$1.sh" >printed && tap_same "$(cat "$1.shown")" "$(tail -n 1 printed)"
}

check "the unknown game plays" follow 1
check "it is added and detected" follow 2
check "its quirk takes effect" follow 3
check "the page has no other step" test ! -e 4.sh
