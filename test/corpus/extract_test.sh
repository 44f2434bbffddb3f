#!/bin/sh
# Real movies that are taken apart and built again, and what `check` and `info` find in real games.
. "$MATINEE_SOURCE/test/support/tap.sh"
need_corpus

plays() {
	"$MATINEE" "$1" --headless --frames 20 --savepath saves --report report.json 2>/dev/null
	jq -c '[.stage_crc32, .ms, .frame, .errors]' report.json
}

# rebuilt FOLDER MOVIE: with its external and shared casts.
rebuilt() {
	rm -rf parts game
	mkdir game
	"$MATINEE" extract "$MATINEE_CORPUS/$1/$2" -o parts >/dev/null
	"$MATINEE" pack parts -o "game/$2"
	for cast in parts/casts/*; do
		[ ! -d "$cast" ] || "$MATINEE" pack "$cast" -o "game/${cast##*/}"
	done
	check_equal "$2 plays the same when rebuilt" "$(plays "$MATINEE_CORPUS/$1/$2")" "$(plays "game/$2")"
}

rebuilt games/mylk MBARN.DXR
rebuilt games/invaders Invaders.dir
rebuilt games/pacman UD109.dir

check_equal "a movie's Xtras are listed" '[17,"INETURL.X32"]' \
	"$("$MATINEE" info --json "$MATINEE_CORPUS/lessons/23/Sketch.dir" | jq -c '.xtras | [length, .[0]]')"
check_equal "a game that works lacks nothing" '["ok",65]' \
	"$("$MATINEE" check --json --seconds 2 "$MATINEE_CORPUS/games/invaders" | jq -c '[.status, .handlers]')"
