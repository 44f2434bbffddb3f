-- versions: 310mac 404 500 700 850 1150
put 7 / 2                                               -- expect: 3
put -7 / 2                                              -- expect: -3
put 7 / 2.0                                             -- expect: 3.5000
put 7 mod 4                                             -- expect: 3
put -7 mod 4                                            -- expect: -3
put 7 mod -4                                            -- expect: 3
put 2 + 3 * 4                                           -- expect: 14
put (2 + 3) * 4                                         -- expect: 20
put 10 - 4 - 3                                          -- expect: 3
put -(2 - 5)                                            -- expect: 3
put the maxInteger                                      -- expect: 2147483647
put the maxInteger + 1                                  -- expect: -2147483648
put 65536 * 65536                                       -- expect: 0
put (the maxInteger + 1) / -1                           -- expect: -2147483648
put (the maxInteger + 1) mod -1                         -- expect: 0
put -(the maxInteger + 1)                               -- expect: -2147483648
put the maxInteger + 1.0                                -- expect: 2147483648.0000
put "2" + 5                                             -- expect: 7.0000
put "  2.5e1" * "-2"                                    -- expect: -50.0000
put EMPTY + 1                                           -- expect: 1.0000
put unset + 1                                           -- expect: 1
put -unset                                              -- expect: 0
put -"2"                                                -- expect: -2.0000
put 1.0 / 0                                             -- expect: INF

-- What is no number counts as its address.
put "2 apples" + 0 > 10000                              -- expect: 1
put (#pear + 4) - (#pear + 0)                           -- expect: 4

on testDivisionByZero
  set zero = 0
  put 1 / zero                                          -- expect error: Cannot divide by zero
end

on testModuloZero
  put 1 mod 0                                           -- expect error: Cannot divide by zero
end
