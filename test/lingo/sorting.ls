-- versions: 404 850
set numbers = [200, 25, 2.5, -4, 100, 3]
sort numbers
add numbers, 30
put numbers                                             -- expect: [-4, 2.5000, 3, 25, 30, 100, 200]
put getPos(numbers, 30), getPos(numbers, 31), getPos(numbers, 25.0) -- expect: 5 0 4
put findPos(numbers, 3), findPos(numbers, 4), findPosNear(numbers, 26) -- expect: 3 <Void> 5
set copy = duplicate(numbers)
add copy, -9
put getAt(copy, 1)                                      -- expect: -9
append numbers, 0
add numbers, 1
put getLast(numbers), getPos(numbers, 0)                -- expect: 1 8

set names = ["pear", "100", "Fig", "25", "apple"]
sort names
put names, getPos(names, "Fig"), getPos(names, "fig")   -- expect: ["100", "25", "apple", "Fig", "pear"] 4 0

set pairs = [[2, 1], [1, 9], [2, 0], [1]]
sort pairs
put pairs                                               -- expect: [[1], [1, 9], [2, 0], [2, 1]]

set rulers = [#Raja: 0, #Nile: 2, #Pharaoh: 4, #Nile: 1]
sort rulers
addProp rulers, #Oasis, 7
setaProp rulers, #Amun, 8
put rulers                                              -- expect: [#Amun: 8, #Nile: 2, #Nile: 1, #Oasis: 7, #Pharaoh: 4, #Raja: 0]
put findPosNear(rulers, #Ni), findPosNear(rulers, #Zeus) -- expect: 2 7

on testLongList
  set long = []
  repeat with i = 1 to 101
    append long, (i * 37) mod 101
  end repeat
  sort long
  set misplaced = 0
  repeat with i = 1 to 101
    if getAt(long, i) <> i - 1 then set misplaced = misplaced + 1
  end repeat
  put misplaced                                         -- expect: 0
end
