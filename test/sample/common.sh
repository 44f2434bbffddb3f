# Sourced by the sample's tests.
. "$MATINEE_SOURCE/test/support/tap.sh"

# play CAVE SECONDS OPTION ...: plays that cave with the input script on standard input.
play() {
	cave=$1 seconds=$2
	shift 2
	cat >keys.input
	"$MATINEE" sample --headless --do "enterCave($cave)" --seconds "$seconds" --input keys.input \
		--trace-file trace.csv "$@"
}

# values N: the Nth traced expression, a line a step, once the title is left.
values() {
	awk -F, -v column=$(($1 + 4)) 'NR > 1 && $4 > 1 { print $column + 0 }' trace.csv
}

# changes N: how it differs from each step to the next.
changes() {
	values "$1" | awk 'NR > 1 { printf "%g\n", sprintf("%.2f", $1 - last) + 0 } { last = $1 }'
}

# Puts the lines of standard input on one, leaving out repeats.
in_short() {
	uniq | xargs
}
