-- versions: 400 404 400mac 403mac
put [1, 2] = [1, 2, 3]                                  -- expect: 1
put [1, 2] <> [1, 2, 3]                                 -- expect: 1
put [:] = [#a: 1]                                       -- expect: 1
put [1, 3] = [1, 2, 3]                                  -- expect: 0
