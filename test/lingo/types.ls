-- versions: 700 850
-- scripts: Animal
pet = script("Animal").new(4)
put ilk(1), ilk(1.0), ilk("a"), ilk(#a), ilk(VOID)      -- expect: #integer #float #string #symbol #void
put ilk([]), ilk([:]), ilk(point(0, 0)), ilk(rect(0, 0, 0, 0)) -- expect: #list #propList #point #rect
put ilk(rgb(0, 0, 0)), ilk(date(20000101)), ilk(pet), ilk(script "Animal") -- expect: #color #date #instance #script
put ilk([:], #list), ilk([:], #linearList), ilk([], #linearList), ilk(point(0, 0), #list) -- expect: 1 0 1 1
put ilk(1, #number), ilk(1.5, #number), ilk("1", #number), ilk(pet, #object) -- expect: 1 1 0 1
put pet.ilk, [].ilk, [#ilk: #mine].ilk, (1).ilk(#integer) -- expect: #instance #list #mine 1
put objectP(pet), objectP([]), objectP(VOID)            -- expect: 1 1 0
put symbol("hello"), symbol(#a), symbol(3)              -- expect: #hello #a <Void>
put script "Animal"                                     -- expect: (script "Animal")
put string(pet) starts "<offspring " & QUOTE & "Animal" -- expect: 1
