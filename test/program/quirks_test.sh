#!/bin/sh
# What quirks do, which setting wins, and that states and recordings carry them.
. "$MATINEE_SOURCE/test/support/games.sh"

movie_lines='version = 850
[script Counter]
kind = parent
lingo = property pStep
lingo = on new me
lingo =   pStep = 7
lingo =   return me
lingo = end
lingo = on twice me, n
lingo =   return 2 * n
lingo = end
lingo = on label2 me
lingo =   return "counter"
lingo = end
[field Words]
font = Arial
text = Some words'
movie game/game.dir 'on label2' 'return "main"' end 'on answer' 'return "old" && label2()' end \
	'on contents name' 'f = new(xtra "FileIO")' 'f.openFile(name, 1)' 'return f.readFile()' end
movie_lines=
movie game/extra/far/other.dir
echo found >game/extra/far/note.txt
"$MATINEE" detect game --add-entry game --title Game >/dev/null 2>&1
own=$XDG_CONFIG_HOME/matinee/detection.ini
cp "$own" plain.ini

quirks() {
	{ cat plain.ini && printf '%s\n' "$@"; } >"$own"
}

quirks 'start-movie = other@2' 'search-path = extra/far'
check_equal "start movie" '["other.dir", 2]' "$(value '[the movie, the frame]' game)"
quirks 'version = 7' 'Colour_Depth = 8 ; for the fades' 'date = 1996-12-24' 'param = sw1=a' 'param = sw2=b' \
	'base-url = http://example.com/g/' 'force = machineType = 45'
check_equal "version, depth, date, parameters, base URL and a forced property" \
	'["7.0", 8, date( 1996, 12, 24 ), "a", "c", "http://example.com/g/", 45]' \
	"$(value '[the productVersion, the colorDepth, the systemDate, externalParamValue("sw1"), externalParamValue("sw2"), the moviePath, the machineType]' game --param sw2=c)"
quirks 'cpu-speed = 20' 'run-from-cd = yes' 'dialogs-until = 2' 'loop = on'
"$MATINEE" game --headless --frames 1 --record recording
check_equal "the machine's settings" 4 "$(grep -c '^cpu-speed 20\|^run-from-cd\|^dialogs-until 2\|^loop' recording)"
quirks 'max-tempo = 2'
check_equal "tempo cap" 2000 "$("$MATINEE" game --headless --frames 4 --report /dev/stdout | jq .ms)"
quirks 'search-path = EXTRA\FAR' 'invent = C:\WINDOWS\GAME.INI' 'text = [game] ; kept' 'text = on=1'
check_equal "search path and invented file" '["found", "[game] ; kept", 19]' \
	"$(value '[word 1 of contents("note.txt"), line 1 of contents("c:\windows\game.ini"), length(contents("c:\windows\game.ini"))]' game)"

width='charPosToLoc(member "Words", 10).locH'
usual=$(value "$width" game)
quirks 'substitute-font = arial = Times'
check "a substitute font is drawn" test "$(value "$width" game)" -lt "$usual"

long=$(printf '%0300d' 0)
quirks 'lingo = on answer' "lingo = return \"new\" && label2() && length(\"$long\")" 'lingo = end' \
	'script = GAME:Counter' 'lingo = on label2 me' 'lingo = return "patched" && twice(me, pStep)' 'lingo = end' \
	'lingo = on added me' 'lingo = return #added' 'lingo = end'
calls='[answer(), script("Counter").new().label2(), script("Counter").new().added()]'
patched='["new main 300", "patched 14", #added]'
check_equal "handlers are replaced, everywhere or in one script" "$patched" "$(value "$calls" game)"
check_equal "but not with --no-entries" '"old main"' "$(value 'answer()' game --no-entries)"

printf '%s\n' 'invent = a.txt' 'text = 100% # made up' >>"$own"
"$MATINEE" game --headless --frames 2 --save-state state --record recording --do 'put answer()' >/dev/null
rm "$own"
check_equal "a recording carries its quirks" '-- "new main 300"' "$("$MATINEE" game --headless --replay recording)"
check_equal "and so does a state" "[$patched, \"100% # made up\"]" \
	"$(value "[$calls, contents(\"a.txt\")]" game --load-state state --frames 4)"

settings=$XDG_CONFIG_HOME/matinee/matinee.ini
quirks 'param = b=quirk' 'param = c=quirk' 'param = d=quirk' 'color-depth = 8' 'version = 7'
printf '%s\n' '[matinee]' 'param = a=all' 'param = b=all' 'version = 6' '[mine]' "path = $(pwd -P)/game" \
	'param = c=game' 'param = d=game' 'color-depth = 32' >"$settings"
check_equal "the command line, a game's settings, quirks, then the settings of all" \
	'["all", "quirk", "game", "line", 32, "7.0"]' \
	"$(value '[externalParamValue("a"), externalParamValue("b"), externalParamValue("c"), externalParamValue("d"), the colorDepth, the productVersion]' mine --param d=line)"
rm "$own" "$settings"

check_equal "Flashpoint's flags" '["a b", "Author", "Author", "https://example.com/x/", "z.dcr", 2, 1, "593"]' \
	"$(value '[externalParamValue("sw1"), the runMode, (the environment).runMode, the moviePath, the movieName, the frame, (the environment).shockMachine, (the environment).productBuildVersion]' \
		--setExternalParam sw1 'a b' game --setTheRunMode Author --setTheMoviePath https://example.com/x/ \
		--setTheMovieName z.dcr --go 2 --setTheEnvironment_shockMachine 1 \
		--setTheEnvironment_productBuildVersion 593 --bugfixShockwave3DBadDriverList)"
leave() { value 1 game --do 'gotoNetPage "http://example.com/"' "$@" | grep -c example.com; }
check_equal "a skipped command does nothing" '1 0' "$(leave) $(leave --disableGoToNetPage)"
check_equal "a parameter needs both words" '2 --setExternalParam needs NAME VALUE (see "matinee play --help")' \
	"$(refusal game --setExternalParam sw1)"
movie_lines='[markers]
me@home = 2'
movie marked.dir
movie_lines=
"$MATINEE" marked.dir --headless --frames 1 --go me@home --record recording
check_equal "a recording keeps a marker with @ in its name" 2 \
	"$("$MATINEE" marked.dir --headless --replay recording --report /dev/stdout | jq .frame)"

movie pair/pair.dir
movie pair/real.dir
"$MATINEE" pair --headless --frames 1 --resume 2>/dev/null
"$MATINEE" detect pair/real.dir --add-entry real --title Real >/dev/null 2>&1
check_equal "an entry's start is played" '"real.dir"' "$(value 'the movie' pair)"
"$MATINEE" pair --headless --frames 2 --record recording
check "and recorded" "$MATINEE" pair --headless --replay recording --no-entries
"$MATINEE" pair --headless --frames 2 --resume
check_equal "and the folder keeps its saves" pair "$(ls "$XDG_DATA_HOME/matinee/saves" | cut -d - -f 1)"
