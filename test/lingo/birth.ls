-- versions: 404
-- scripts: Animal
set bird = birth(script "Animal", 2)
set spider = birth(script "Animal", 8)
put describe(bird), the legCount of spider              -- expect: "animal on 2 legs" 8
put objectP(bird), bird = bird, bird = spider           -- expect: 1 1 0
