# Sourced by shell tests. They start in their scratch folder and print one TAP line a check.

cd "$MATINEE_SCRATCH" || exit 1
tap_count=0

# check NAME COMMAND ...: passes when the command succeeds.
check() {
	tap_name=$1
	shift
	tap_count=$((tap_count + 1))
	if "$@" >tap.log 2>&1; then
		echo "ok $tap_count - $tap_name"
	else
		echo "not ok $tap_count - $tap_name"
		sed 's/^/# /' tap.log | tail -n 40
	fi
}

# check_equal NAME EXPECTED ACTUAL
check_equal() {
	check "$1" tap_same "$2" "$3"
}

tap_same() {
	[ "$1" = "$2" ] && return
	printf 'expected: %s\n     got: %s\n' "$1" "$2"
	return 1
}

# skip_all REASON: ends the script.
skip_all() {
	echo "ok $((tap_count + 1)) # SKIP $1"
	exit 0
}

need_corpus() {
	[ -d "$MATINEE_CORPUS" ] || skip_all "no corpus"
}
