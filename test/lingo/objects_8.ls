-- versions: 800 850 1150
-- scripts: Animal Dog
dog = script("Dog").new()
put dog.handlers()                                      -- expect: [#new, #describe, #learn, #leave]
put dog.handler(#learn), dog.handler(#greet), dog.handler(#fly) -- expect: 1 1 0
put dog.script = script("Dog"), dog.count               -- expect: 1 2
dog.tricks[1] = #beg
dog[#legCount] = 3
dog[#ancestor] = VOID -- It keeps the one that it has.
put dog.tricks, dog[#legCount], dog.ancestor.describe() -- expect: [#beg] 3 "animal on 3 legs"
raw = script("Animal").rawNew()
put raw.legCount                                        -- expect: <Void>
raw.new(6)
put raw.legCount                                        -- expect: 6
