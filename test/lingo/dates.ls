-- versions: 700 850 1150
put date(2004, 10, 21), date(20041021), date("20041021") -- expect: date( 2004, 10, 21 ) date( 2004, 10, 21 ) date( 2004, 10, 21 )
put date(2000, 2, 28) + 1, date(1900, 2, 28) + 1        -- expect: date( 2000, 2, 29 ) date( 1900, 3, 1 )
put date(2001, 1, 1) - 1, 365 + date(2001, 1, 1)        -- expect: date( 2000, 12, 31 ) date( 2002, 1, 1 )
put date(2004, 3, 1) - date(2003, 3, 1)                 -- expect: 366
put date(1999, 14, 32)                                  -- expect: date( 2000, 3, 3 )
put date(1999, 12, 31) < date(2000, 1, 1), date(20000101) = date(2000, 1, 1) -- expect: 1 1
birthday = date(1984, 1, 24)
put birthday.year, birthday.month, birthday.day, birthday.seconds -- expect: 1984 1 24 0
birthday.day = 32
put birthday                                            -- expect: date( 1984, 2, 1 )
put the systemDate                                      -- expect: date( 1970, 1, 1 )

on testMultiplying
  put date(20000101) * 2                                -- expect error: Number expected: date( 2000, 1, 1 )
end
