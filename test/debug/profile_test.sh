#!/bin/sh
# --profile
. "$MATINEE_SOURCE/test/debug/common.sh"

# column N HANDLER: of the table.
column() { awk -v n="$1" -v name="$2" '$5 == name { print $n }' table; }
# sum PATTERN: the milliseconds of the stacks that match.
sum() { grep -e "$1" stacks | awk '{ ns += $NF } END { printf "%.3f", ns / 1e6 }'; }
stacks() { sed 's/ [0-9]*$//' stacks | LC_ALL=C sort | tr '\n' ' '; }

cat >a.ls <<'END'
on work n
  repeat with i = 1 to n
  end repeat
end
on light
  work(1000)
end
on heavy
  work(3000)
end
on ping n
  if n > 0 then pong(n - 1)
end
on pong n
  ping(n)
end
on fall n
  if n > 0 then fall(n - 1)
end
END
"$MATINEE" lingo a.ls -e 'light()' -e 'heavy()' -e 'heavy()' -e 'ping(2)' -e 'fall(9000)' \
	--profile stacks 2>table
check_equal "calls are counted" "3 2 3 2 9001" \
	"$(echo $(for name in work heavy ping pong fall; do column 1 a:$name; done))"
check_equal "six times the work takes six times as long" 6.0 \
	"$(echo "$(sum 'heavy;a:work') $(sum 'light;a:work')" | awk '{ printf "%.1f", $1 / $2 }')"
check_equal "self time is that of the stacks that end there" "$(sum 'a:work ')" "$(column 2 a:work)"
check_equal "total time has the callees" "$(sum a:heavy)" "$(column 4 a:heavy)"
check_equal "and has recursion once" "$(sum a:ping) $(column 2 a:fall)" \
	"$(column 4 a:ping) $(column 4 a:fall)"
check_equal "a handler that calls itself has one stack" 1 "$(grep -c a:fall stacks)"
"$MATINEE" lingo a.ls -e 'ping(4000)' --profile stacks 2>table
check_equal "a deep stack is cut short" "4001 200" \
	"$(column 1 a:ping) $(awk -F ';' 'NF > most { most = NF } END { print most }' stacks)"

play() {
	"$MATINEE" first.dir --headless --frames 8 --trace 'double(gTotal)' --trace 'the milliseconds' \
		--report report.json "$@" && cat report.json
}
check_equal "the run is the same" "$(play)" "$(play --profile stacks 2>table)"
check_equal "a trace is not counted, and movies are named" "3 1" \
	"$(column 1 first.dir/Main:double) $(column 1 second.dir/Later:startMovie)"

mkdir waits
cat >waits/movie.ini <<'END'
[movie]
version = 850
[script 1]
name = $"a;b\nc"
kind = score
lingo = on exitFrame
lingo = puppetTransition 1, 8
lingo = go 2
lingo = play frame 4
lingo = end
[script Other]
kind = score
lingo = on enterFrame
lingo = nothing
lingo = end
lingo = on exitFrame
lingo = if the frame = 5 then play done
lingo = end
[score]
script 1 = 1
script 2..5 = Other
END
"$MATINEE" pack waits -o waits.dir
"$MATINEE" waits.dir --headless --seconds 4 --profile stacks 2>table
check_equal "a frozen handler calls nothing, and a name keeps to its place" \
	"Other:enterFrame Other:exitFrame a_b_c:exitFrame " "$(stacks)"
check_equal "seconds of waiting are not charged" 0 "$(sum . | cut -d. -f1)"

check_equal "a file that cannot be written is refused at the start" "status 1" \
	"$("$MATINEE" first.dir --headless --profile absent/stacks 2>/dev/null || echo status $?)"
check "the debugger refuses it" sh -c \
	'"$MATINEE" debug first.dir --headless --profile stacks 2>&1 | grep "debugged and profiled"'
