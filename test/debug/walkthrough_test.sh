#!/bin/sh
# Follows the walk-through in docs/debugging.md, as it stands there.
. "$MATINEE_SOURCE/test/debug/common.sh"

blocks() {
	sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$MATINEE_SOURCE/docs/debugging.md" | grep -v '^```'
}

mkdir dists bin
cp -r "$MATINEE_SOURCE/dists/sample" dists
ln -s "$MATINEE_SOURCE/test" test
ln -s "$MATINEE" bin/matinee
PATH=$PWD/bin:$PATH

check "the bug is planted" sh -ec "$(blocks sh)"
blocks console | sed 1d >transcript
check "the walk-through runs backwards" grep -q '^(matinee) reverse-continue' transcript
check "the debugger answers as it says" follows transcript sh -c "$(blocks console | sed -n '1s/^\$ //p')"
