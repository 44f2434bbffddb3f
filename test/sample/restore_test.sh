#!/bin/sh
# The sample plays the same when it is saved and restored all the way through its first cave.
. "$MATINEE_SOURCE/test/support/movies.sh"

check "the sample survives being restored" restore_check -r 8 -d 100 \
	-i "$MATINEE_SOURCE/test/sample/playthrough.input" "${MATINEE%/*}/dists/sample/sample.dir" 10
