# Sourced by the debugger's tests. It packs first.dir, which goes on to second.dir.
. "$MATINEE_SOURCE/test/support/tap.sh"

"$MATINEE" pack "$MATINEE_SOURCE/test/debug/first" -o first.dir
"$MATINEE" pack "$MATINEE_SOURCE/test/debug/second" -o second.dir

# Objects are numbered after those that the player makes for itself.
without_ids() {
	sed 's/" 2 [0-9a-f]*>/">/g'
}

# follows TRANSCRIPT COMMAND ...: whether the command answers the lines that stand after prompts in
# the transcript with all its other lines.
follows() {
	transcript=$1
	shift
	sed -n 's/^(matinee) \{0,1\}//p; s/^> //p' "$transcript" | "$@" >answers 2>&1 &&
		grep -v -e '^(matinee)' -e '^> ' "$transcript" | without_ids >expected &&
		without_ids <answers | diff expected -
}

# session NAME [OPTION ...]: checks the transcript on standard input against first.dir.
session() {
	name=$1
	shift
	cat >transcript
	check "$name" follows transcript "$MATINEE" debug first.dir --headless --frames 8 "$@"
}
