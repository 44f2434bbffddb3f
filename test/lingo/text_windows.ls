-- versions: 600 850
put "é" = "E", "é" = "É"                                -- expect: 0 1
put "a" > "A", "école" < "ezra", "_" < "0"              -- expect: 0 1 1
put charToNum("é"), numToChar(228), length("été")       -- expect: 233 "ä" 3
put charToNum(numToChar(256 + 65))                      -- expect: 65
