#!/bin/sh
# Every handler of the corpus is found, and comes back the same from its decompiled Lingo.
. "$MATINEE_SOURCE/test/support/tap.sh"
need_corpus

# FACTS.tsv has the number of named handlers that another decompiler finds in each file.
handler_counts_agree() {
	tail -n +2 "$MATINEE_CORPUS/FACTS.tsv" | while IFS='	' read -r file _ expected; do
		found=$("$MATINEE" decompile "$MATINEE_CORPUS/$file" | grep -cE '^(on|method) ')
		tap_same "$file $expected" "$file $found" || exit 1
	done
}

all_round_trip() {
	"$MATINEE" decompile --verify "$MATINEE_CORPUS" >summary || return
	named=$(awk -F '\t' '{ sum += $3 } END { print sum }' "$MATINEE_CORPUS/FACTS.tsv")
	read -r passed _ total _ <summary
	[ "$passed" -eq "$total" ] && [ "$total" -ge "$named" ]
}

check "each file has the expected number of handlers" handler_counts_agree
check "every handler round-trips" all_round_trip
check_equal "a JavaScript script is named, and is not damage" \
	"-- This script is in JavaScript syntax, and has no Lingo." \
	"$("$MATINEE" decompile "$MATINEE_CORPUS/members/d11/temp.dcr" 2>&1 | sed -n 3p)"
