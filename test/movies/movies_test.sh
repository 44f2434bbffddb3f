#!/bin/sh
# Packs and plays the feature movies in this folder, which README.md describes.
. "$MATINEE_SOURCE/test/support/movies.sh"

folder=$MATINEE_SOURCE/test/movies

# Each probe takes the play's file, a time and what is expected.
probe_pixels() {
	tap_same "$3" "$(media_tool pixels "$1-$2.png" $3 | paste -s -d ' ')"
}

probe_level() {
	level=$(od -A n -t d2 -N 2 -j $((44 + $2 * 441 / 10 * 4)) "$1.wav")
	[ $((level - $3)) -le 100 ] && [ $(($3 - level)) -le 100 ] || tap_same "$3" "$level"
}

probe_cursor() {
	tap_same "$3" "$(awk -v us="${2}000" '$1 == "step" && $6 >= us { print $13; exit }' "$1.transcript")"
}

probe_report() {
	jq -e "$3" "$1.json" >/dev/null || ! jq -c . "$1.json"
}

play() {
	well=true
	seconds=$(cat "$1.seconds")
	"$MATINEE" game/main.dir --headless --input "$1.input" --seconds "$seconds" --savepath saves \
		--report "$1.json" --wav "$1.wav" $(sed 's/^/--/' "$1.settings") >"$1.output" || return
	diff -U 2 "$1.expected" "$1.output" || well=false
	jq -r '.errors[].message' "$1.json" | diff "$1.errors" - || well=false
	restore_check -t -r 4 -d 8 -i "$1.input" $(sed 's/^/-s /' "$1.settings") game/main.dir "$seconds" \
		>"$1.transcript" || well=false
	while read -r ms probe expected; do
		"probe_$probe" "$1" "$ms" "$expected" || { echo "in: $ms $probe $expected" && well=false; }
	done <"$1.probes"
	$well
}

# The media come first, since the movies are packed from them, and the plays last.
run_file() {
	awk -f "$folder/split.awk" "$folder/$1.movie" >sections
	mkdir game
	while read -r kind file name; do
		case $kind in
		picture) media_tool png <"$file.source" >"game/$name" ;;
		sound) media_tool wav <"$file.source" >"game/$name" ;;
		bytes) for byte in $(cat "$file.source"); do printf "\\$(printf %o "0x$byte")"; done >"game/$name" ;;
		clip) make_clip "game/$name" $(cat "$file.source") ;;
		text) cp "$file.source" "game/$name" ;;
		esac
	done <sections
	while read -r kind file name; do
		[ "$kind" = movie ] || continue
		mkdir -p "$(dirname "game/$name")"
		cp "$file.source" game/movie.ini
		case $name in *.cst) ;; *) name=$name.dir ;; esac
		check "$1: $name packs" "$MATINEE" pack game -o "game/$name"
		rm game/movie.ini
	done <sections
	while read -r kind file name; do
		[ "$kind" != play ] || check "$1: $name" play "$file"
	done <sections
}

for movie in ${MOVIES:-$(cd "$folder" && ls -- *.movie | sed 's/\.movie$//')}; do
	mkdir "$MATINEE_SCRATCH/$movie" && cd "$MATINEE_SCRATCH/$movie" || exit
	run_file "$movie"
done
