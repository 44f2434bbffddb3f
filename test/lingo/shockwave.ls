-- versions: 700 850 1000 1150
set spelledFirst = #fooBar
put 7.6 mod 3, -7.6 mod 3                               -- expect: 2 -2
put getaProp([#foobar: 1], "fooBar")                    -- expect: 1
put getaProp([#foobar: 1], "foobar")                    -- expect: <Void>
put #FOOBAR                                             -- expect: #fooBar
put getaProp(["a": 1], "A")                             -- expect: <Void>
put "10" > 9, "none" > 0                                -- expect: 1 1
put [] = 0, [2, 2] = 2                                  -- expect: 0 0
put char 5.5 of "Macromedia"                            -- expect: "m"
put bitAnd(6, 7), bitOr(5, 6), bitXor(5, 6), bitNot(1)  -- expect: 6 7 3 -2
put random(4, 4)                                        -- expect: 4
put propList(#a, 1, "b", 2), propList()                 -- expect: [#a: 1, "b": 2] [:]
put PI, SPACE, VOID                                     -- expect: 3.1416 " " <Void>
