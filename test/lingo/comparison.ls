-- versions: 404 404mac 500 850 1150
put 1 = 1.0, 1 = "1", 1 <> 2, 2 >= 2, 2 <= 1            -- expect: 1 1 1 1 0
put "2000" > 25, 25 < "20e5", "2000" < "25"             -- expect: 1 1 1
put "2000" = "2000.0"                                   -- expect: 0
put "2/" < 20, "test" > 3000                            -- expect: 1 1
put EMPTY = 0, EMPTY = unset, "0" = unset               -- expect: 1 0 0
put unset = unset, unset <= unset, unset < unset        -- expect: 1 1 0
put 0 = unset, "a" > unset                              -- expect: 1 1
put "abba" = "ABBA", "abba" <> "ABBA", "ab" = "abc"     -- expect: 1 0 0
put "a" < "Z", "abc" < "abcd", "aardvark" < "Apple"     -- expect: 1 1 1
put #a = #A, #a = #b, #apple < #pear, #test <= 0        -- expect: 1 0 1 0
put sqrt(-1) = sqrt(-1), sqrt(-1) < 1, sqrt(-1) >= "1"  -- expect: 0 0 0
put "Macromedia" contains "ROME", "a" contains "ab"     -- expect: 1 0
put "Macromedia" starts "macro", "Macromedia" starts "media" -- expect: 1 0
put 12345 contains 34, #apple starts "app"              -- expect: 1 1
put [1, "a"] = ["1", "A"], [1, [2]] = [1, [3]]          -- expect: 1 0
put [#a: 1] = [#a: 1], [#a: 1] = [#b: 1], [#a: 1] = [1] -- expect: 1 0 0
put [1, 2] < [2, 3], [1, 3] < [2, 3], [1, 2] < 3        -- expect: 1 0 1
put point(1, 2) = [1, 2], [] = unset                    -- expect: 1 0
put 1 and 2, 1 and 0, 0 or 0.5, not 3, not unset        -- expect: 1 0 1 0 1
put not "0", not "yes", not #a, not []                  -- expect: 1 0 0 0
put TRUE, FALSE                                         -- expect: 1 0
