-- versions: 600 850
-- scripts: Animal Dog Puppy
on testInheritance
  set dog = new(script "Dog")
  put greet(dog)                                        -- expect: "I am a dog, an animal on 4 legs"
  set the legCount of dog = 3
  put the legCount of the ancestor of dog               -- expect: 3
  put describe(new(script "Puppy"))                     -- expect: "young dog, an animal on 4 legs"
end

on testAsPropertyList
  set dog = new(script "Dog")
  put count(dog), getPropAt(dog, 2), getAt(dog, 2), findPos(dog, #tricks) -- expect: 2 #tricks [] 2
  setProp dog, #legCount, 5
  setaProp dog, #collar, "red"
  put getProp(dog, #legCount), the collar of dog, getaProp(dog, #wings) -- expect: 5 "red" <Void>
  put count(dog), getPropAt(dog, 3)                     -- expect: 3 #collar
  put getProp(dog, #wings)                              -- expect error: Property not found: #wings
end

on testCall
  set rex = new(script "Dog")
  set pack = [rex, new(script "Animal", 2), 7, new(script "Dog")]
  put call(#learn, rex, #sit)                           -- expect: 1
  put call(#learn, pack, #roll), the tricks of rex      -- expect: 1 [#sit, #roll]
  put callAncestor(#describe, [rex])                    -- expect: "animal on 4 legs"
  call #leave, pack, pack
  set answer = call(#fly, [rex])
  put voidP(answer), answer = 0, not answer, answer + 1 -- expect: 1 0 1 1
  put "<" & answer & ">", answer = value("")            -- expect: "<>" 1
  put integer(answer), float(answer)                    -- expect: 0 0.0000
  put count(pack), call(#learn, [])                     -- expect: 2 <Void>
  call #fly, rex                                        -- expect error: Handler not found in object: #fly
end
