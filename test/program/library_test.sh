#!/bin/sh
# add, list, remove and playing a target, in both spellings.
. "$MATINEE_SOURCE/test/support/games.sh"

library=$XDG_CONFIG_HOME/matinee/matinee.ini
targets() { "$MATINEE" list --json "$@" | jq -r 'map(.target) | join(" ")'; }

movie 'games/Big Quest ; 2/start.dir'
movie games/a/intro.dir
movie games/a/outro.dir
movie games/b/intro.dir
movie games/b/matinee.dir
mkdir -p "${library%/*}"
printf '; mine\r\n[matinee]\r\nvolume = 50 ; quiet\r\n' >"$library"
cp "$library" original

check_equal "add finds all" 'Added 5 of 5 games.' "$("$MATINEE" add games | tail -n 1)"
check_equal "names are unique" 'big-quest-2 intro outro intro-2 matinee-2' "$(targets)"
check_equal "adding again adds none" 'Added 0 of 5 games.' "$("$MATINEE" add games/ | tail -n 1)"
check_equal "a target plays from anywhere" '"start.dir"' "$(cd games/a && value 'the movie' Big-Quest-2)"
check_equal "an unknown target is not removed, nor any other" \
	'1 the library has no game called "nothing" (see "matinee list") 5' \
	"$(refusal remove intro nothing) $(targets | wc -w)"
check "remove" "$MATINEE" remove big-quest-2 intro outro intro-2 matinee-2
check "leaves the user's own lines as they were" cmp original "$library"

for number in 1 2 3 4 5 6; do
	mkdir "at$number" && cp games/a/intro.dir "at$number"
	"$MATINEE" add "at$number" >/dev/null &
done
wait
check_equal "several at once lose nothing" 6 "$(targets | wc -w)"

printf '[broken]\npath = x\nscale = huge\n' >>"$library"
cp "$library" before
check_equal "a bad line is named" "1 $library:$(wc -l <"$library"): scale needs integer, sharp or smooth, not \"huge\"" \
	"$(refusal add games)"
check "and the file is left alone" cmp before "$library"

check_equal "--add stays in its folder" 'Added 2 of 2 games.' "$("$MATINEE" -c other.ini --add -p games/a | tail -n 1)"
check_equal "but for --recursive" 'Added 3 of 5 games.' \
	"$("$MATINEE" --add --recursive --path=games --config=other.ini | tail -n 1)"
check_equal "--list-targets" 6 "$("$MATINEE" -c other.ini --list-targets | wc -l)"
check_equal "-c before a command" 6 "$("$MATINEE" -c other.ini list | wc -l)"
check "--list-games" sh -c '"$MATINEE" --list-games | grep "^sample  *Glimmer Caves$"'
check_equal "--detect takes the current folder" intro.dir "$(cd at1 && "$MATINEE" --detect --json | jq -r '.[].start')"
check_equal "--auto-detect" '"intro.dir"' "$(value 'the movie' -c other.ini -f --auto-detect -p at1)"
check_equal "-p replaces a target's path" '"intro.dir"' "$(value 'the movie' -c other.ini -p at1 outro)"
