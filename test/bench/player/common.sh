# Sourced by the player's benchmarks, which start in the build folder and then work in a scratch one.
set -eu

source=$(cd "$(dirname "$0")/../../.." && pwd)
corpus=${MATINEE_CORPUS:-$source/../shared/corpus}
matinee=$PWD/matinee sample=$PWD/dists/sample/sample.dir tools=$PWD/build/test/bench/player
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
cd "$work"
export HOME="$work" XDG_RUNTIME_DIR="$work"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CACHE_HOME

# in_corpus PATH: whether the corpus has it. If not, it says so.
in_corpus() {
	[ -e "$corpus/$1" ] && return
	echo "  skipped: the corpus has no $1"
	return 1
}

# least RUNS COMMAND ...: the least of each figure that it prints, or a complaint and nothing.
least() {
	runs=$1
	shift
	: >figures
	while [ $((runs -= 1)) -ge 0 ]; do
		"$@" >>figures 2>log || { echo "  failed: $*" && tail -n 5 log && return 1; } >&2
	done
	awk '{ for (i = 1; i <= NF; i++) if (NR == 1 || $i < low[i]) low[i] = $i }
		END { for (i = 1; i <= NF; i++) printf "%s ", low[i] }' figures
}

# heading TITLE FIRST SECOND
heading() { printf '%-50s %10s %10s %7s  %s\n' "$1" "$2" "$3" ratio target; }

# row NAME UNIT FIRST SECOND MOST: two figures, and their ratio beside the most that it should be.
row() {
	awk -v name="$1, $2" -v a="$3" -v b="$4" -v most="$5" 'BEGIN {
		printf "  %-48s %10s %10s %7.3f  at most %s%s\n", name, a, b, a / b, most,
			(a / b > most ? "  MISSED" : "") }'
}

# pack NAME: NAME.dir from the manifest on standard input.
pack() {
	mkdir -p "$1.source"
	cat >"$1.source/movie.ini"
	"$matinee" pack "$1.source" -o "$1.dir" >/dev/null
}

# script KIND NAME: a script member's section, from the Lingo on standard input.
script() {
	printf '[script %s]\nkind = %s\n' "$2" "$1"
	sed 's/^/lingo = /'
}
