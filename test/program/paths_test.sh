#!/bin/sh
# Paths with spaces and letters beyond ASCII work in every command, whatever the locale.
. "$MATINEE_SOURCE/test/support/games.sh"

odd="$PWD/Zoë's 100% ゲーム"
export LC_ALL=C HOME="$odd/home é"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
mkdir -p "$HOME"
game="$odd/my gäme/jeu é.dir"
movie_lines='version = 850'
movie plain.dir 'on startMovie' 'setPref "best", "7"' end
mv movie-source "$odd/movie é"
mkdir "${game%/*}"
check pack "$MATINEE" pack "$odd/movie é" -o "$game"

# gives NAME TEXT ARGUMENT ...: the command succeeds and prints the text.
gives() {
	name=$1 text=$2
	shift 2
	check "$name" sh -c 'text=$1; shift; out=$("$@") && echo "$out" | grep -F -e "$text"' - \
		"$text" "$MATINEE" "$@"
}

echo "10 screenshot $odd/shot é.png" >"$odd/input é.txt"
gives play '-- "7"' "$game" --headless --frames 3 --input "$odd/input é.txt" --do 'put getPref("best")' \
	--screenshot "$odd/end é.png" --dump-frames "$odd/frames é" --wav "$odd/é é.wav" \
	--trace-file "$odd/é é.csv" --record "$odd/é é.recording" --save-state "$odd/é é.state" \
	--report "$odd/é é.json"
for file in "shot é.png" "end é.png" "frames é" "é é.wav" "é é.csv"; do
	check "which writes $file" test -s "$odd/$file"
done
check_equal "and names the movie" "jeu é.dir" "$(jq -r .movie "$odd/é é.json")"
check_equal "and saves under HOME" 7 "$(find "$HOME" -name 'best*' -exec cat {} +)"
check replay "$MATINEE" "$game" --headless --replay "$odd/é é.recording"
check "a state" "$MATINEE" "$game" --headless --frames 4 --load-state "$odd/é é.state" --savepath "$odd/s é"
gives "a start movie" '-- 1' "${game%/*}" --headless --frames 1 --start-movie "jeu é.dir" --do 'put 1'
gives info 850 info "$game" --json
gives check "my gäme" check "${game%/*}" --seconds 1
check decompile "$MATINEE" decompile "$game" -o "$odd/source é"
check extract "$MATINEE" extract "$game" -o "$odd/parts é"
echo 'put 6 * 7' >"$odd/é é.ls"
gives lingo '-- 42' lingo "$odd/é é.ls"
check "a detection entry" "$MATINEE" detect "$game" --add-entry jeu --title "Le jeu é"
gives detect "Le jeu é" detect "$odd" --recursive
check add "$MATINEE" add "${game%/*}"
gives list "Le jeu é" list
gives "a library game" '-- 2' jeu --headless --frames 1 --do 'put 2'
check remove "$MATINEE" remove jeu
printf 'print 6 * 7\nquit\n' >"$odd/commands é"
gives debug 42 debug "$game" --headless -x "$odd/commands é"
