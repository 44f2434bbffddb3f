-- versions: 404 600 850 1150
put abs(-3), abs(3), abs(-2.5), abs("-4")               -- expect: 3 3 2.5000 4.0000
put abs(the maxInteger + 1)                             -- expect: -2147483648
put sqrt(3.0), sqrt(3), sqrt(5), sqrt("4")              -- expect: 1.7321 2 2 2.0000
put the sqrt of 9                                       -- expect: 3
put sqrt(-1)                                            -- expect: NAN
put pi(), the pi                                        -- expect: 3.1416 3.1416
put sin(pi() / 2), cos(0), tan(pi() / 4)                -- expect: 1.0000 1.0000 1.0000
put atan(1), atan(1, -1)                                -- expect: 0.7854 2.3562
put exp(1), log(exp(2)), log(0)                         -- expect: 2.7183 2.0000 -INF
put power(4, 3), power(2, -1)                           -- expect: 64.0000 0.5000
put power(2, 64)                                        -- expect: 1.84467440737096e19
put integer(3.75), integer(2.5), integer(2.49), integer(7) -- expect: 4 3 2 7
put integer("12"), integer("  -12"), integer("12 men")  -- expect: 12 -12 12
put integer("12men"), integer("men"), integer(#a)       -- expect: <Void> <Void> <Void>
put integer(power(2, 32) + 5)                           -- expect: 5
put float(1), float("2.5"), float("2e3"), float("2 men") -- expect: 1.0000 2.5000 2000.0000 "2 men"
put float("."), float("1e"), float(".5")                -- expect: "." "1e" 0.5000
put min(3, 1, 2), max(3, 1.5, 7.5)                      -- expect: 1 7.5000
put min("pear", "Apple"), max("pear", "Apple")          -- expect: "Apple" "pear"
put min(30, "30.0"), max(30, "30.0"), max(50000, "x")   -- expect: 30 "30.0" "x"

on testFloatPrecision
  put the floatPrecision                                -- expect: 4
  set the floatPrecision = 8
  put sqrt(3.0)                                         -- expect: 1.73205081
  set the floatPrecision = 0
  put 2.5, -0.2, 7.49                                   -- expect: 3 0 7
  set the floatPrecision = -3
  put 2.5, 2.0, 2.12345                                 -- expect: 2.5 2.0 2.123
  set the floatPrecision = 99
  put the floatPrecision                                -- expect: 15
  set the floatPrecision = 1
  put "x" & 2.26                                        -- expect: "x2.3"
end

-- The numbers that the original gives for this seed.
on testRandom
  set the randomSeed = 5
  put random(5), random(5), random(5), random(5), random(5), random(5), random(5) -- expect: 3 1 1 1 3 2 5
  set seed = the randomSeed
  set earlier = random(1000000)
  set the randomSeed = seed
  put random(1000000) = earlier                         -- expect: 1
  set the randomSeed = 0
  set seen = [0, 0, 0]
  repeat with i = 1 to 60
    setAt seen, random(3), 1
  end repeat
  put seen                                              -- expect: [1, 1, 1]
end

on testNoNumber
  put sin([1])                                          -- expect error: Number expected: [1]
end

on testNoInteger
  put random("many")                                    -- expect error: Integer expected: "many"
end
