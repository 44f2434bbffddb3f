-- versions: 404 600 850 1150
set ages = [#john: 10, #joe: 12]
addProp ages, #ann, 15
addProp ages, #joe, 99
put ages, count(ages)                                   -- expect: [#john: 10, #joe: 12, #ann: 15, #joe: 99] 4
put getProp(ages, #joe), getaProp(ages, #max), the ann of ages -- expect: 12 <Void> 15
put getAt(ages, 3), getPropAt(ages, 3), getLast(ages)   -- expect: 15 #ann 99
put findPos(ages, #ann), findPos(ages, #max)            -- expect: 3 <Void>
put getOne(ages, 15), getPos(ages, 15), getOne(ages, 0) -- expect: #ann 3 0
put min(ages), max(ages)                                -- expect: 10 99
deleteProp ages, #joe
deleteProp ages, #max
setProp ages, #joe, 1
setaProp ages, #sue, 2
setAt ages, 1, 3
set the ann of ages = 4
put ages                                                -- expect: [#john: 3, #ann: 4, #joe: 1, #sue: 2]
deleteAt ages, 1
deleteOne ages, 1
put ages                                                -- expect: [#ann: 4, #sue: 2]
set mixed = [1: "one", "two": 2, 3.5: #x, point(1, 2): "there"]
put getProp(mixed, 1.0), getProp(mixed, "two"), getProp(mixed, point(1, 2)) -- expect: "one" 2 "there"
put [energy: 10], [:]                                   -- expect: [#energy: 10] [:]

on testManyKeys
  set squares = [:]
  repeat with i = 1 to 60
    setaProp squares, "n" & i, i * i
  end repeat
  deleteProp squares, "n1"
  set total = 0
  repeat with i = 1 to 60
    set total = total + getaProp(squares, "n" & i)
  end repeat
  put total                                             -- expect: 73809
end

on testManySortedKeys
  set byName = [:]
  set byNumber = [:]
  sort byName
  sort byNumber
  repeat with i = 1 to 80
    set n = (i * 7) mod 40
    setaProp byName, "n" & n, getaProp(byName, "n" & n) + 1
    addProp byNumber, n, i
  end repeat
  put count(byName), min(byName), findPos(byName, "n10") -- expect: 40 2 3
  put getProp(byNumber, 7), findPos(byNumber, 40)        -- expect: 1 <Void>
end

on testMissing
  put getProp([#a: 1], #b)                              -- expect error: Property not found: #b
end

on testSettingMissing
  setProp [#a: 1], #b, 2                                -- expect error: Property not found: #b
end

on testBeyondTheEnd
  setAt [#a: 1], 2, 2                                   -- expect error: Index out of range
end
