-- versions: 600 700 850
put getPos([[1, 2], [3, 4]], [3, 4])                    -- expect: 2
put getPos([[1, [2, 3]], [4, [5, 6]]], [4, [5, 6]])     -- expect: 2
put getOne([#x: point(1, 2), #y: point(3, 4)], point(3, 4)) -- expect: #y
put getPos([["a"], ["A"]], ["A"])                       -- expect: 2
put getPos([[1, 2]], [1])                               -- expect: 0
