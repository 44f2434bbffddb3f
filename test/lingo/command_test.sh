#!/bin/sh
# The command line of "matinee lingo".
. "$MATINEE_SOURCE/test/support/tap.sh"

# Standard output on one line, then the exit status. Standard error goes to the file "errors".
lingo() {
	"$MATINEE" lingo "$@" >output 2>errors
	status=$?
	printf '%s%s\n' "$(tr '\n' '|' <output)" "$status"
}

printf 'total = twice(4)\nput total\n' >main.ls
printf 'put "not run"\non twice n\n  return n * 2\nend\n' >'My Tools.ls'
check_equal 'the first file runs, then each line' '-- 8|-- 9|-- (script "My Tools")|0' \
	"$(lingo main.ls 'My Tools.ls' -e 'put total + 1' -e 'put script "my tools"')"

printf '\357\273\277put "caf\303\251"\r\n\r\n  PUT 1 + \\\r\n 2\r\n' >windows.ls
check_equal 'a byte order mark and CRLF change nothing' '-- "café"|-- 3|0' "$(lingo windows.ls)"

# spaced SPACE OPTION ...: what a script prints that has this for each of its spaces.
spaced() {
	printf '%s\n' 'on twice n' '  return 2. * n ' end 'put twice(2), #a , charToNum(" ") = 32' |
		sed "s/ /$(printf "$1")/g" >spaced.ls
	shift
	lingo spaced.ls "$@"
}
for options in --platform=win --platform=mac --director-version=11; do
	check_equal "a no-break space is a space, but in a string, with $options" '-- 4.0000 #a 0|0' \
		"$(spaced '\302\240' $options)"
done
check_equal 'so is a full-width one in Japanese' '-- 4.0000 #a 0|0' "$(spaced '\343\200\200' --language ja)"

check_equal 'the default is 8.5 on Windows' '-- "8.5" "Windows,32"|0' \
	"$(lingo -e 'put version, the platform')"
check_equal 'a version and a platform can be chosen' '-- "6.0" "Macintosh,PowerPC"|0' \
	"$(lingo --director-version 600 --platform=mac -e 'put version, the platform')"
check_equal 'a seed can be chosen' '-- 3 1|0' "$(lingo --random-seed 5 -e 'put random(5), random(5)')"
check_equal 'quit ends the run' '-- 1|0' "$(lingo -e 'put 1' -e quit -e 'put 2')"
check_equal 'control characters stay text' '-- "\x1b[2J"|0' \
	"$(lingo -e 'put numToChar(27) & "[2J"')"

printf 'put 1\nouter\nput 2\non outer\n  inner\nend\non inner\n  put [1][2]\nend\n' >faulty.ls
check_equal 'a script error ends the run' '-- 1|1' "$(lingo faulty.ls -e 'put 3')"
check_equal 'it names the file and the line' 'faulty.ls:8: error: Index out of range' "$(head -n 1 errors)"
check 'it shows the caller' grep 'outer.*line 5' errors

printf 'put 1\nput 2 +\n' >broken.ls
check_equal 'nothing runs after a compile error' 1 "$(lingo broken.ls)"
check 'that names the file and the line too' grep '^broken.ls:2:' errors
check_equal 'a missing file is a failure' 1 "$(lingo absent.ls)"
check 'it is named' grep absent.ls errors
check_equal 'a bad version is wrong usage' 2 "$(lingo --director-version many -e 'put 1')"

printf 'on f\n  return 1\nend\nput f()\non f\n  return 2\nend\nx = f()\nrepeat with i = 1 to x\nput i\nend repeat' >piped
check_equal 'piped lines may define handlers and loops' '-- 1|-- 1|-- 2|0' "$(lingo <piped)"
check_equal 'piped lines go on after an error' '-- 2|1' "$(printf 'put 1 / 0\nput 2\n' | lingo)"
check_equal 'an unfinished statement is an error' 1 "$(printf 'put [1,\\\n' | lingo)"
