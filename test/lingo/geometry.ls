-- versions: 404 600 850
set box = rect(10, 20, 110, 70)
put the left of box, the top of box, the right of box, the bottom of box -- expect: 10 20 110 70
put the width of box, the height of box, getAt(box, 3), count(box) -- expect: 100 50 110 4
put rect(point(1, 2), point(3, 4)), point(1.5, "2")     -- expect: rect(1, 2, 3, 4) point(1.5000, 2.0000)
put point(10, 10) + point(5, 6), point(9, 6) / 2        -- expect: point(15, 16) point(4, 3)
put 5 + box, point(1, 2) * [3, 4]                       -- expect: rect(15, 25, 115, 75) point(3, 8)
put point(10, 20) + box, [1, 2] + point(1, 1)           -- expect: [20, 40] [2, 3]
put offset(box, 5, -5)                                  -- expect: rect(15, 15, 115, 65)
put inflate(box, 5, 2)                                  -- expect: rect(5, 18, 115, 72)
put union(rect(0, 0, 10, 10), rect(15, 15, 20, 20))     -- expect: rect(0, 0, 20, 20)
put intersect(box, rect(0, 0, 50, 50))                  -- expect: rect(10, 20, 50, 50)
put intersect(box, rect(0, 0, 10, 50))                  -- expect: rect(0, 0, 0, 0)
put inside(point(10, 20), box), inside(point(110, 30), box) -- expect: 1 0
put map(point(60, 45), box, rect(0, 0, 10, 10))         -- expect: point(5, 5)
put map(rect(1, 1, 2, 2), rect(0, 0, 4, 4), box)        -- expect: rect(35, 32, 60, 45)
set the left of box = 0
setAt box, 4, 99
set spot = point(1, 2)
set the locV of spot = 7
put box, spot, the locH of spot                         -- expect: rect(0, 20, 110, 99) point(1, 7) 1

on testNoRect
  put inside(point(1, 2), 3)                            -- expect error: Rect expected: 3
end

on testEmptySource
  put map(point(1, 2), rect(0, 0, 0, 0), rect(0, 0, 1, 1)) -- expect error: Cannot divide by zero
end
