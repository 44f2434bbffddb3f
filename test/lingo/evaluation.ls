-- versions: 404 600 850
global gShared

on twice n
  return n * 2
end

on testValue
  put value("55"), value(" -7"), value("5.5"), value("3*3") -- expect: 55 -7 5.5000 9
  put value("[1, [#a: " & QUOTE & "b" & QUOTE & "]]")   -- expect: [1, [#a: "b"]]
  put value("the sqrt of" && "2.0"), value("twice(4)"), value(12) -- expect: 1.4142 8 12
  put value("3 5"), value("[1, 2], 4]")                 -- expect: 3 [1, 2]
  put value("penny"), value("#"), value("1 / 0"), value("fly()") -- expect: <Void> <Void> <Void> <Void>
  set mine = 20
  put value("mine + 1")                                 -- expect: 21
  append value("[1]"), 2
  put value("[1]")                                      -- expect: [1]
end

on testDo
  set mine = 1
  set gShared = 2
  repeat with i = 1 to 3
    do "set mine = mine + gShared * i"
  end repeat
  do "set gShared = 5" & RETURN & "put mine"            -- expect: 13
  put gShared                                           -- expect: 5
  do "do " & QUOTE & "set mine = 0" & QUOTE
  do ""
  put mine                                              -- expect: 0
end

on testErrorInDo
  do "put getAt([], 1)"                                 -- expect error: Index out of range
end

on testSyntaxErrorInDo
  do "put 1 +"                                          -- expect error: Operand expected: "put 1 +"
end
