-- versions: 404mac 500 850
put [1, 2] = [1, 2, 3]                                  -- expect: 0
put [1, 2] <> [1, 2, 3]                                 -- expect: 1
put [:] = [#a: 1]                                       -- expect: 0
