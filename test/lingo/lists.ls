-- versions: 404 500 600 850 1150
set bids = [3, 4, 1]
add bids, 2
append bids, 9
addAt bids, 2, 8
put bids, count(bids), getLast(bids), getAt(bids, 2)    -- expect: [3, 8, 4, 1, 2, 9] 6 9 8
deleteAt bids, 1
deleteOne bids, 1
deleteOne bids, 77
deleteProp bids, 1
put bids, min(bids), max(bids)                          -- expect: [4, 2, 9] 2 9
setAt bids, 5, #e
addAt bids, 7, "g"
put bids                                                -- expect: [4, 2, 9, 0, #e, 0, "g"]
put getPos(bids, 9), getOne(bids, #e), getPos(bids, 5)  -- expect: 3 5 0
put getPos([#a, "cat", "CAT"], "CAT"), getPos([1, 2], 2.0) -- expect: 3 2
put getPos(["", unset, 0], 0)                           -- expect: 3
put getaProp(bids, 2), getaProp(bids, 99), getLast([])  -- expect: 2 <Void> <Void>
put list(1, "a", [unset, 2.5]), list()                  -- expect: [1, "a", [<Void>, 2.5000]] []
put string([#a: "b"]), "x" & [1]                        -- expect: "[#a: "b"]" "x[1]"
put listP([]), listP([:]), listP(point(1, 2)), listP("[]") -- expect: 1 1 1 0

on testSharing
  set original = [1, [2], [#k: point(3, 4)]]
  set alias = original
  set copy = duplicate(original)
  append getAt(alias, 2), 5
  set the locH of getProp(getAt(alias, 3), #k) = 0
  put original                                          -- expect: [1, [2, 5], [#k: point(0, 4)]]
  put copy                                              -- expect: [1, [2], [#k: point(3, 4)]]
end

on testArithmetic
  put [1, 2, 3] + [10, 20]                              -- expect: [11, 22]
  put [1, [2, 3]] * 2, 12 / [3, 4.0]                    -- expect: [2, [4, 6]] [4, 3.0000]
  put [7, 8] mod 3, -[1, -2]                            -- expect: [1, 2] [-1, 2]
  put [#a: 1, #b: 2] - 1                                -- expect: [#a: 0, #b: 1]
  put [1, 2] / [1, 0]                                   -- expect error: Cannot divide by zero
end

on testOutOfRange
  put getAt([1, 2], 3)                                  -- expect error: Index out of range
end

on testIndexZero
  setAt [1], 0, 1                                       -- expect error: Index out of range
end

on testDeletingNothing
  deleteAt [], 1                                        -- expect error: Index out of range
end

on testTooLarge
  setAt [], the maxInteger, 1                           -- expect error: List is too large: one may have 16777216 items
end
