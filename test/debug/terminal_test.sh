#!/bin/sh
# The terminal debugger through a pipe.
. "$MATINEE_SOURCE/test/debug/common.sh"

session "stepping into, over and out of calls, and back" <<'END'
(matinee) start
startMovie () at Main:4
=>   4    gTotal = 0
(matinee) next 4
=>   8      addUp(i) -- a comment
(matinee) step
addUp (n=1) at Main:14
=>  14    twice = double(n)
(matinee)
double (n=1) at Main:19
=>  19    return n * 2
(matinee) backtrace
#0  double (n=1) at Main:19
#1  addUp (n=1) at Main:14
#2  startMovie () at Main:8
(matinee) finish
addUp (n=1) at Main:14
=>  14    twice = double(n)
(matinee) stepi
=>  15    gTotal = gTotal + twice
           8  getGlobal gTotal
(matinee) reverse-stepi
=>  14    twice = double(n)
           6  setLocal twice
(matinee) reverse-step
double (n=1) at Main:19
=>  19    return n * 2
(matinee) reverse-finish
addUp (n=1) at Main:14
=>  14    twice = double(n)
(matinee) next
=>  15    gTotal = gTotal + twice
(matinee) reverse-next
=>  14    twice = double(n)
(matinee) reverse-continue
This is the start of the history.
In frame 0 of first.dir, at step 0 and 0 ms
END

session "conditions, ignored hits and variables" <<'END'
(matinee) break Main:15 if n > 1
Breakpoint 1 at Main:15
(matinee) ignore 1 1
(matinee) run
Breakpoint 1, addUp (n=3) at Main:15
=>  15    gTotal = gTotal + twice
(matinee) info args
n = 3
(matinee) info locals
twice = 6
(matinee) up
#1  startMovie () at Main:8
=>   8      addUp(i) -- a comment
(matinee) print i * 2
6
(matinee) list 6, 9
     6    gCounter = script("Counter").new()
     7    repeat with i = 1 to 3
=>   8      addUp(i) -- a comment
     9    end repeat
(matinee) info breakpoints
1   at Main:15 if n > 1, hit 2 times
(matinee) condition 1
(matinee) disable
(matinee) bplist
1   at Main:15, disabled, hit 2 times
(matinee) tbreak bump
Breakpoint 2: bump at Counter:10
(matinee) continue
-- "total 12"
Breakpoint 2, bump (me=<offspring "Counter" 2 5>) at Counter:10
=>  10    pCount = pCount + 1
(matinee) info properties
ancestor = <offspring "Animal" 2 6>
  pLegs = 4
pCount = 0
(matinee) info globals
version = "8.5"
gTotal = 12
gLog = []
gCounter = <offspring "Counter" 2 5>
END

session "assignments are part of the history" <<'END'
(matinee) break Main:15 if n = 2
Breakpoint 1 at Main:15
(matinee) run
Breakpoint 1, addUp (n=2) at Main:15
=>  15    gTotal = gTotal + twice
(matinee) set twice = 100
(matinee) up
#1  startMovie () at Main:8
=>   8      addUp(i) -- a comment
(matinee) set var i = 3
(matinee) next
startMovie () at Main:9
=>   9    end repeat
(matinee) reverse-continue
Breakpoint 1, addUp (n=2) at Main:15
=>  15    gTotal = gTotal + twice
(matinee) print twice
100
(matinee) reverse-next
=>  14    twice = double(n)
(matinee) print twice
<Void>
(matinee) delete
(matinee) continue
-- "total 102"
-- "102 [955, 181, 890, 834, 639] <offspring "Later" 2 8> Spelling 500"
The run has reached its end.
In frame 1 of second.dir, at step 8 and 700 ms
(matinee) reverse-continue
This is the start of the history.
In frame 0 of first.dir, at step 0 and 0 ms
(matinee) advance Main:10
Breakpoint 2 at Main:10
Breakpoint 2, startMovie () at Main:10
=>  10    put "total" && gTotal
(matinee) print gTotal
102
END

session "a change in the past forgets what followed" <<'END'
(matinee) run
-- "total 12"
-- "12 [955, 181, 890, 834, 639] <offspring "Later" 2 8> Spelling 500"
The run has reached its end.
In frame 1 of second.dir, at step 8 and 700 ms
(matinee) break Main:10
Breakpoint 1 at Main:10
(matinee) reverse-continue
Breakpoint 1, startMovie () at Main:10
=>  10    put "total" && gTotal
(matinee) set gTotal = 7
(matinee) continue
-- "total 7"
-- "7 [955, 181, 890, 834, 639] <offspring "Later" 2 8> Spelling 500"
The run has reached its end.
In frame 1 of second.dir, at step 8 and 700 ms
(matinee) run
Breakpoint 1, startMovie () at Main:10
=>  10    put "total" && gTotal
(matinee) print gTotal
12
END

session "watching a property, a sprite and a list" <<'END'
(matinee) advance bump
Breakpoint 1: bump at Counter:10
-- "total 12"
Breakpoint 1, bump (me=<offspring "Counter" 2 5>) at Counter:10
=>  10    pCount = pCount + 1
(matinee) watch pCount
Watchpoint 2: pCount
(matinee) watch sprite(me.pCount + 1).locH
Watchpoint 3: sprite(me.pCount + 1).locH
(matinee) watch gLog if gLog.count = 2
Watchpoint 4: gLog
(matinee) continue
Watchpoint 2: pCount
Old value = 0
New value = 1
Written at Counter:10
bump (me=<offspring "Counter" 2 5>) at Counter:11
=>  11    return pCount
(matinee) continue
Watchpoint 3: sprite(me.pCount + 1).locH
Old value = 13
New value = 16
Written at Mover:3
exitFrame (me=<offspring "Mover" 2 4>) at Mover:4
=>   4  end
(matinee) continue
Watchpoint 2: pCount
Old value = 1
New value = 2
Written at Counter:10
bump (me=<offspring "Counter" 2 5>) at Counter:11
=>  11    return pCount
(matinee) continue
Watchpoint 4: gLog
Old value = [955]
New value = [955, 181]
Written at Main:24
tick () at Main:25
=>  25    if the frame = 5 then go to movie "second"
(matinee) reverse-continue
Watchpoint 4: gLog
Old value = [955]
New value = [955, 181]
tick () at Main:24
=>  24    gLog.add(random(1000))
(matinee) reverse-continue
Watchpoint 2: pCount
Old value = 1
New value = 2
bump (me=<offspring "Counter" 2 5>) at Counter:10
=>  10    pCount = pCount + 1
(matinee) watch gCounter.bump()
matinee: only an expression that has no effects can be watched
END

session "breakpoints in the score and in a movie that comes later" <<'END'
(matinee) break second/Later:3
Breakpoint 1: second/Later:3, pending until a script that has it is loaded
(matinee) bpframe middle
Breakpoint 2: frame middle
(matinee) bpmovie second
Breakpoint 3: movie second
(matinee) catch event exitFrame if the frame = 4
Catchpoint 4: event exitFrame
(matinee) run
-- "total 12"
Breakpoint 2, Frame 3, "middle"
In frame 3 of first.dir, at step 2 and 200 ms
(matinee) c
Catchpoint 4, Event exitFrame in frame 4
In frame 4 of first.dir, at step 3 and 400 ms
(matinee) c
Breakpoint 1 is now at Later:3
Breakpoint 3, Movie second.dir
tick () at Main:25, frozen in go
=>  25    if the frame = 5 then go to movie "second"
(matinee) c
Breakpoint 1, startMovie () at Later:3
=>   3  put gTotal && gLog && script("Later").new() && #Spelling && the milliseconds
(matinee) bt
#0  startMovie () at Later:3
#1  tick () at Main:25, frozen in go
#2  exitFrame (param(1)=<offspring "Tick" 2 3>) at Tick:2
END

session "errors and missing features" --do 'fail(7)' --do 'x = sprite(1).noSuchThing' <<'END'
(matinee) catch error
Catchpoint 1: any error
(matinee) catch unsupported
Catchpoint 2: any unsupported
(matinee) run
-- "total 12"
matinee: script error: Index out of range, movie first.dir, script Main, handler fail, line 34
    fail in Main, line 34
    command, line 1
Catchpoint 1, Script error: Index out of range
fail (index=7) at Main:34
=>  34    put [1, 2][index]
(matinee) print index
7
(matinee) continue
matinee: unsupported property: noSuchThing
Catchpoint 2, Unsupported property: noSuchThing
statements of command
END

session "frozen handlers" --do 'visit(4)' <<'END'
(matinee) break tick
Breakpoint 1: tick at Main:23
(matinee) run
-- "total 12"
Breakpoint 1, tick () at Main:23
=>  23    gCounter.bump()
(matinee) backtrace
#0  tick () at Main:23
#1  exitFrame (param(1)=<offspring "Tick" 2 3>) at Tick:2
#2  visit (target=4) at Main:38, frozen in play
#3  statements of command
(matinee) frame 2
#2  visit (target=4) at Main:38, frozen in play
=>  38    play frame target
(matinee) print target
4
END

session "log messages" <<'END'
(matinee) dprintf addUp, "n=%d, %s\n", n, max(gTotal, 1)
Breakpoint 1: addUp at Main:14
(matinee) dprintf Main:24, {{ {gLog} {1 / 0}
Breakpoint 2 at Main:24
(matinee) trace enterFrame
Catchpoint 3: event enterFrame
(matinee) nf 2
n=1, 1
n=2, 2
n=3, 6
-- "total 12"
Event enterFrame in frame 1
{ [] <Cannot divide by zero>
In frame 2 of first.dir, at step 1 and 100 ms
END

session "replacing a handler while it runs" <<'END'
(matinee) tbreak double
Breakpoint 1: double at Main:19
(matinee) run
Breakpoint 1, double (n=1) at Main:19
=>  19    return n * 2
(matinee) replace
> on double n
>   return n * "ten".length
> end
double in Main is new from its next call.
(matinee) backtrace 1
#0  double (n=1) at Main:19
and 2 more
(matinee) tbreak double
Breakpoint 2: double at Main:19
(matinee) continue
Breakpoint 2, double (n=2) at Main:19
=>  19    return n * "ten".length
(matinee) reverse-continue
This is the start of the history.
In frame 0 of first.dir, at step 0 and 0 ms
(matinee) advance Main:10
Breakpoint 3 at Main:10
Breakpoint 3, startMovie () at Main:10
=>  10    put "total" && gTotal
(matinee) print gTotal
17
(matinee) replace Main
> on double n
>   return n +
> end
matinee: Operand expected in line 2 of the handler
END

session "quirks replace and add handlers in scripts that were looked at first" --script Main \
	--lingo 'on double n' --lingo 'return n * hundred()' --lingo end \
	--lingo 'on hundred' --lingo 'return 100' --lingo end <<'END'
(matinee) tbreak hundred
Breakpoint 1: hundred at Main:44
(matinee) run
Breakpoint 1, hundred () at Main:44
=>  44    return 100
(matinee) nf
-- "total 600"
In frame 2 of first.dir, at step 1 and 100 ms
END

session "long and cyclic lists" <<'END'
(matinee) advance tick
Breakpoint 1: tick at Main:23
-- "total 12"
Breakpoint 1, tick () at Main:23
=>  23    gCounter.bump()
(matinee) call gLog[52] = gLog
(matinee) explore gLog from 51
[51] = 0
[52] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, [...]]
(matinee) set gLog = [#a: gCounter]
(matinee) call gLog[#b] = gLog
(matinee) print gLog
[#a: <offspring "Counter" 2 5>, #b: [...]]
(matinee) explore gLog
#a = <offspring "Counter" 2 5>
#b = [#a: <offspring "Counter" 2 5>, #b: [...]]
END

session "views of the movie" <<'END'
(matinee) nf 3
-- "total 12"
In frame 3 of first.dir, at step 2 and 200 ms
(matinee) call timeout("clock").new(500, #tick)
(matinee) score
  frame      1      2     >3      4      5  of 5
 script      6      -      -      -      -
      1      1      -      -      -      -
Frame 3 is "middle"
(matinee) channels
   1  shape 1 "Box", rect(16, 10, 56, 50), ink 0
      script 5 "Mover" with parameters [#pSpeed: 3]
      <offspring "Mover" 2 4> with pSpeed = 3
(matinee) cast Mover
castLib 1, in first.dir
    5  script       Mover
(matinee) markers
    3  middle
(matinee) timeouts
"clock" calls #tick every 500 ms, next in 499 ms
(matinee) pick 30 30
At 30, 30 of first.dir is sprite
   1  shape 1 "Box", rect(16, 10, 56, 50), ink 0
      script 5 "Mover" with parameters [#pSpeed: 3]
      <offspring "Mover" 2 4> with pSpeed = 3
mouseDown: no script
mouseUp: behaviour "Mover"
(matinee) pick 90 90
At 90, 90 of first.dir is no sprite
mouseDown: no script
mouseUp: no script
(matinee) search gtotal +
Main:15: gTotal = gTotal + twice
(matinee) funcs add
addUp at Main:14
(matinee) disassemble double
    19    return n * 2
           0  getArgument n
           2  pushInt 2
           4  multiply
           5  argsDiscard 1
           7  call return
    20  end
           9  return
(matinee) do go 5
(matinee) nf
In frame 5 of first.dir, at step 3 and 300 ms
statements of command, frozen in go
END

session "mistakes are answered, and debugging goes on" <<'END'
(matinee) nonsense
matinee: there is no command "nonsense" (try "help")
(matinee) re
matinee: "re" could be reverse-continue, reverse-step, reverse-next, reverse-finish, reverse-stepi, reverse-frame, replace
(matinee) break Main:99
matinee: Main has no code from line 99 on
(matinee) break Main:absent
matinee: Main has no handler absent
(matinee) break tick if 1 +
matinee: Operand expected
(matinee) delete 9
matinee: there is no breakpoint 9
(matinee) print absent
matinee: there is no variable absent here
(matinee) print [1][2]
matinee: Index out of range
(matinee) up
matinee: no handler is running
(matinee) finish
matinee: no handler is running
(matinee) call go(1)
matinee: that can only run once the running handlers have ended
(matinee) source absent.txt
matinee: absent.txt: No such file or directory
(matinee) break double if [1][2]
Breakpoint 1: double at Main:19
(matinee) run
Breakpoint 1, The condition failed: Index out of range
double (n=1) at Main:19
=>  19    return n * 2
END

printf '\357\273\277# Saved on Windows\r\n\r\n  BREAK double  \r\nrun\r\n' >commands.txt
check_equal "commands come from a file, and then from standard input" 1 \
	"$(echo 'print n' | "$MATINEE" debug first.dir --headless -x commands.txt | tail -n 1)"

"$MATINEE" first.dir --headless --frames 8 --record report.txt >played.out
check_equal "a recording is debugged from its start to its end" '[955, 181]' \
	"$(printf 'run\nbpframe 3\nrc\np gLog\n' | "$MATINEE" debug first.dir --headless --replay report.txt | tail -n 1)"

# The stored text now says `n * 3`, and the bytecode still doubles.
LC_ALL=C sed 's/return n \* 2/return n * 3/' first.dir >stale.dir
check_equal "text that is not the bytecode's gives way to the decompiler's" "return n * 2" \
	"$(echo 'search return n' | "$MATINEE" debug stale.dir --headless | sed 's/.*: //')"

printf 'run\nbacktrace 1\n' | "$MATINEE" debug first.dir --headless --do 'put "spinning"' --do 'spin()' >spin.out &
until grep -q spinning spin.out || ! kill -0 $! 2>/dev/null; do sleep 0.1; done
kill -INT $!
wait $!
check "an interrupt breaks into an endless loop" grep -q '^#0  spin () at Main:' spin.out
