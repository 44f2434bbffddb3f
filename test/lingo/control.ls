-- versions: 404 600 850
global gTrail

on note what
  put what after gTrail
  return what
end

on sum
  set total = 0
  repeat with i = 1 to the paramCount
    set total = total + param(i)
  end repeat
  return total
end

on factorial n
  if n <= 1 then return 1
  return n * factorial(n - 1)
end

on firstEven numbers
  repeat with n in numbers
    if n mod 2 = 0 then return n
  end repeat
end

on leaveEarly
  note "a"
  exit
  note "b"
end

on giveUp
  abort
end

on testBranches
  repeat with n in [1, 2, 3]
    if n = 1 then
      put "one"                                         -- expect: "one"
    else if n = 2 then
      put "two"                                         -- expect: "two"
    else
      put "many"                                        -- expect: "many"
    end if
  end repeat
  if 0 then put "no"
  else put "yes"                                        -- expect: "yes"
end

on testLoops
  set gTrail = ""
  repeat with i = 1 to 9
    if i = 2 then next repeat
    if i = 5 then exit repeat
    note i
  end repeat
  repeat with i = 3 down to 1
    note i
  end repeat
  repeat while length(gTrail) < 8
    note "."
  end repeat
  repeat with value in [#a: "x", #b: "y"]
    note value
  end repeat
  repeat with i = 2 to 1
    note "never"
  end repeat
  put gTrail, i                                         -- expect: "134321..xy" 2
end

on testBothSidesAreEvaluated
  set gTrail = ""
  put note(0) and note(1), note(1) or note(0), gTrail   -- expect: 0 1 "0110"
end

on testCalls
  put sum(), sum(1, 2, 3.5), factorial(10)              -- expect: 0 6.5000 3628800
  put firstEven([1, 4, 6]), firstEven([1])              -- expect: 4 <Void>
  set gTrail = ""
  leaveEarly
  put gTrail                                            -- expect: "a"
  factorial 3
  set ignored = factorial(4)
  nothing
  note getLast([])
  set ignored = value("1 + 1")
  put the result                                        -- expect: 6
end

on testAbort
  put "before"                                          -- expect: "before"
  giveUp
  put "after"
end

on testUnknownHandler
  fly 1, 2                                              -- expect error: Handler not defined: #fly
end

on testSloppySource
  put "no closing quote
  -- expect: "no closing quote"
  set x = 3 junk
  put x                                                 -- expect: 3
  put 1 + ¬
    2                                                   -- expect: 3
