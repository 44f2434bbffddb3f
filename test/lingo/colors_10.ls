-- versions: 1000 1150
put color(1, 2, 3), rgb(1, 2, 3), color(137)            -- expect: color( 1, 2, 3 ) color( 1, 2, 3 ) paletteIndex( 137 )
trace("as put")                                         -- expect: "as put"
