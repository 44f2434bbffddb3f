-- versions: 400 404 404mac
-- Where Director 4 differs from what came after.
put integer(-1.0), integer(-1.5), integer(-2.49)        -- expect: 0 -1 -1
put integer(""), float("")                              -- expect: 0 0.0000
put integer("2.5")                                      -- expect: <Void>
put char 5.5 of "Macromedia"                            -- expect: "o"
put unset = 0, unset < 0, unset >= 0, unset = 0.0       -- expect: 1 1 0 0
put unset < -5, -5 > unset                              -- expect: 1 1
put min(unset, 30), max(unset, 30)                      -- expect: 30 <Void>
put min(30, unset), max(30, unset)                      -- expect: <Void> 30
put #test = "test"                                      -- expect: 0
put [2, 2.0, "2"] = 2, [] = 0, point(2, 3) = 2          -- expect: 1 1 0
put getPos([[1, 2], [3, 4]], [3, 4])                    -- expect: 0
put getaProp(["a": 1], "A")                             -- expect: 1
put [1, 2] <> [1, 2, 3], [1, 2, 3] = [1, 2]             -- expect: 1 0

on testLaterFunction
  put bitAnd(6, 3)                                      -- expect error: Handler not defined: #bitAnd
end
