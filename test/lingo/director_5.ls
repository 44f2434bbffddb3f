-- versions: 500 500mac
set pair = [3, 4]
put getPos([[1, 2], [3, 4]], [3, 4])                    -- expect: 0
put getPos([[1, 2], pair], pair)                        -- expect: 2
put integer(""), float(""), "" + 1                      -- expect: <Void> "" 1.0000
put integer(-1.0), integer(-1.5), integer("2.5")        -- expect: -1 -2 3
put min(VOID, 30), max(VOID, 30)                        -- expect: <Void> 30
put VOID >= 0, VOID > -5, VOID = 0.0                    -- expect: 1 1 1
put #test = "TEST"                                      -- expect: 1
