-- versions: 700 850
put rgb(255, 204, 102), rgb("#FF0099"), rgb("0a0b0c")   -- expect: rgb( 255, 204, 102 ) rgb( 255, 0, 153 ) rgb( 10, 11, 12 )
put color(#rgb, 300, -1, 2), color(#paletteIndex, 32)   -- expect: rgb( 255, 0, 2 ) paletteIndex( 32 )
put paletteIndex(20) / 2                                -- expect: paletteIndex( 10 )
put rgb(200, 100, 0) + rgb(100, 100, 1), rgb(10, 20, 30) * 1.5 -- expect: rgb( 255, 200, 1 ) rgb( 15, 30, 45 )
put rgb(1, 2, 3) = rgb(1, 2, 3), rgb(1, 2, 3) = rgb(1, 2, 4) -- expect: 1 0
put paletteIndex(32).hexString(), paletteIndex(255).hexString() -- expect: "#FF0099" "#000000"
put paletteIndex(215).red, paletteIndex(254).blue       -- expect: 238 17

shade = color(#rgb, 155, 0, 75)
put shade.green, shade.paletteIndex, shade.colorType    -- expect: 0 106 #rgb
kept = shade.duplicate()
shade.green = 100
put shade, shade.paletteIndex                           -- expect: rgb( 155, 100, 75 ) 94
shade.paletteIndex = 45
put shade, shade.colorType                              -- expect: paletteIndex( 45 ) #paletteIndex
kept.colorType = #paletteIndex
put kept                                                -- expect: paletteIndex( 106 )
