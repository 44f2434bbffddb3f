-- versions: 850 1150
-- A call takes its quick way only from the second time on, so each of these runs twice.

on twice a, b
  repeat with i = 1 to 2
    answers = [abs(a), float(a), integer(a), min(a, b), max(a, b), sqrt(abs(a)), -a, voidP(b)]
  end repeat
  return answers
end

put twice(-4, 3)        -- expect: [4, -4.0000, -4, -4, 3, 2, 4, 0]
put twice(-2.5, 3)      -- expect: [2.5000, -2.5000, -3, -2.5000, 3, 1.5811, 2.5000, 0]
put twice(1, 1.0)       -- expect: [1, 1.0000, 1, 1, 1.0000, 1, -1, 0]

on bitwise a, b
  repeat with i = 1 to 2
    answers = [bitAnd(a, b), bitOr(a, 1), a.bitXor(b)]
  end repeat
  return answers
end

put bitwise(12, -7), bitwise(12.0, "10")        -- expect: [8, 13, -11] [8, 13, 6]

on voidness values
  answers = []
  repeat with one in values
    answers.add(voidP(one))
  end repeat
  return answers
end

put voidness([VOID, 1, [], VOID, "", 1, []])    -- expect: [1, 0, 0, 1, 0, 0, 0]

on equalities values, other
  answers = []
  repeat with one in values
    if one = other then answers.add(1)
    if one <> other then answers.add(0)
  end repeat
  return answers
end

put equalities([0, 1, VOID, #a, "a", [1]], VOID)    -- expect: [1, 0, 1, 0, 0, 0]
put equalities([0, 0.0, VOID, #a, "0"], 0)          -- expect: [1, 1, 1, 0, 1]
put equalities([#a, #b, "A", "b", "aa"], "a")       -- expect: [1, 0, 1, 0, 0]

-- One place in a script meets its key at different positions, and more than once.
on fieldOf records
  answers = []
  repeat with one in records
    answers.add(one.b)
  end repeat
  return answers
end

put fieldOf([[#a: 1, #b: 2], [#b: 3, #b: 4], [#a: 0, #b: 5], ["b": 6, #b: 7]]) -- expect: [2, 3, 5, 6]

on sides
  box = rect(1, 2, 3, 4)
  box.right = 30
  box.bottom = "40"
  box[1] = 10
  return [box.left, box.top, box.right, box.bottom, [#left: 5].left]
end

put sides()             -- expect: [10, 2, 30, 40.0000, 5]

-- Writing into a text leaves its copies and its parts as they were.
on overwriting
  whole = ""
  put "z" into char 400 of whole
  copied = whole
  put "a" into char 399 of whole
  part = whole.char[2..400]
  put "b" into char 399 of whole
  put "c" into char 397 of part
  return [copied.char[398..400], whole.char[398..400], part.char[397..399]]
end

put overwriting()       -- expect: ["  z", " bz", "caz"]

on longLines
  source = ""
  put "a" into item 300 of source
  answers = [item 300 of line 1 of source, line 2 of source]
  put "b" into item 400 of line 2 of source
  answers.add([item 300 of line 1 of source, item 400 of line 2 of source])
  put "c" after source
  answers.add(item 400 of line 2 of source)
  put "d" into char 701 of source
  answers.add(source.line[2].item[400])
  return answers
end

put longLines()         -- expect: ["a", "", ["a", "b"], "bc", "dc"]
