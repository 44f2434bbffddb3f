# Sourced by shell tests that make small games, in place of tap.sh.
. "$MATINEE_SOURCE/test/support/tap.sh"

# movie FILE [LINGO ...]: a movie that stays on its first frame, with these lines as a movie script.
# $movie_lines are more lines of the manifest, which follow [movie], and $score_lines of its score.
movie() {
	file=$1
	shift
	mkdir -p movie-source "$(dirname "$file")"
	{
		printf '[movie]\n%s\n[script Main]\nlingo = -- %s\n' "${movie_lines:-}" "$file"
		[ $# = 0 ] || printf 'lingo = %s\n' "$@"
		printf '[script Hold]\nkind = score\nlingo = on exitFrame\nlingo = go the frame\nlingo = end\n'
		printf '[score]\nscript 1 = Hold\nscript 2 = Hold\n%s\n' "${score_lines:-}"
	} >movie-source/movie.ini
	"$MATINEE" pack movie-source -o "$file" >/dev/null
}

# leads FILE OTHER ...: a movie with a handler that goes to the others.
leads() {
	from=$1 lines=
	shift
	for other; do
		lines="$lines
lingo = go movie \"$other\""
	done
	movie "$from" "on leave$lines" end
}

# value EXPRESSION ARGUMENT ...: what it gives in the game that the arguments play.
value() {
	expression=$1
	shift
	"$MATINEE" --headless --frames 2 --do "put $expression" "$@" 2>&1 | sed 's/^-- //'
}

# detected JQ-FILTER ARGUMENT ...: the filter's result for each game, on one line.
detected() {
	filter=$1
	shift
	"$MATINEE" detect --json "$@" 2>/dev/null | jq -r "map($filter) | join(\" \")"
}

# refusal ARGUMENT ...: the exit status and the complaint.
refusal() {
	complaint=$("$MATINEE" "$@" 2>&1 >/dev/null)
	echo "$? ${complaint#matinee: }"
}
