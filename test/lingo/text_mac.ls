-- versions: 310mac 404mac 850mac
put "é" = "E", "Ångström" contains "angstrom"           -- expect: 1 1
put "a" > "A", "école" < "ezra"                         -- expect: 1 1
put charToNum("é"), numToChar(138)                      -- expect: 142 "ä"
