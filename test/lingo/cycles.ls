-- versions: 850
on ring
  made = [1]
  made.append(made)
  return made
end

on nest depth, width
  made = []
  repeat with i = 1 to depth
    inner = made
    made = []
    repeat with j = 1 to width
      made.append(inner)
    end repeat
  end repeat
  return made
end

on testPrinting
  put ring()                                            -- expect: [1, [...]]
  put string(nest(2000, 1)).length                      -- expect: 2005
  one = ring()
  put one = one, getPos(one, one)                       -- expect: 1 2
end

on testComparing
  put ring() = ring()                                   -- expect error: List is nested too deeply, or holds itself
end

on testCopying
  put duplicate(ring())                                 -- expect error: List is nested too deeply, or holds itself
end

on testArithmetic
  put nest(2000, 1) + 1                                 -- expect error: List is nested too deeply, or holds itself
end

on testSorting
  sort [ring(), ring()]                                 -- expect error: List is nested too deeply, or holds itself
end
