-- versions: 700 800 850 1150
grid = [[1, 2], [3, 4]]
grid[2][1] = 30
grid[1].append(5)
put grid, grid.count, grid[1].count, grid[2].getLast()  -- expect: [[1, 2, 5], [30, 4]] 2 3 4
put grid[1].max(), grid[1].min, grid[1].getPos(5)       -- expect: 5 1 3
grid[4] = "x"
put grid                                                -- expect: [[1, 2, 5], [30, 4], 0, "x"]
grid.deleteAll()
put grid                                                -- expect: []

hero = [#name: "Ann", #bag: [#coins: 1], #spot: point(1, 2), #path: [7, 8]]
hero.bag.coins = hero.bag.coins + 1
hero[#level] = 3
hero["nick"] = "A"
hero.spot.locH = 9
hero.path[2] = 0
put hero                                                -- expect: [#name: "Ann", #bag: [#coins: 2], #spot: point(9, 2), #path: [7, 0], #level: 3, "nick": "A"]
put hero[1], hero[#none], hero.bag[#coins], hero.path.count, hero.count -- expect: "Ann" <Void> 2 2 6
put hero.deleteProp(#level), hero.deleteOne(77)         -- expect: 1 0
put rect(0, 0, 10, 10).union(rect(15, 15, 20, 20)).width -- expect: 20
put rect(0, 0, 1, 1).offset(2, 3), point(1, 1).inside(rect(0, 0, 2, 2)) -- expect: rect(2, 3, 3, 4) 1
put (-3).abs, (2.5).integer, (1).float, (3.0).floatP, (1).bitNot -- expect: 3 3 1.0000 1 -2
put "A".charToNum, "[1]".value, (12).string.length      -- expect: 65 [1] 2

on testChunks
  text = "red,yellow,blue green,orange"
  put text.item[3], text.item[3..5], text.char[1..3]    -- expect: "blue green" "blue green,orange" "red"
  put text.item[3].word[2].char[1], text.item.count, text.length -- expect: "g" 4 28
  put text.item[3].word.count                           -- expect: 2
  put "dark " before text.item[3].word[2]
  put "R" into text.char[1]
  put "!" after text.item[1]
  delete text.item[2]
  put text                                              -- expect: "Red!,blue dark green,orange"
end

on testMissingProperty
  put [#a: 1].b                                         -- expect error: Property not found: #b
end

on testSettingMissingProperty
  things = [#a: 1]
  things.b = 2                                          -- expect error: Property not found: #b
end

on testGrowingListInPropertyList
  table = [#rows: []]
  table.rows[2] = "b"
  put table                                             -- expect: [#rows: [0, "b"]]
end
