-- Parent scripts with ancestors: inherited handlers and properties, call and callAncestor, and
-- several classes at one call site. The classes are in actors/.

on play frames
  classes = ["Walker", "Flyer", "Boss", "Turret"]
  actors = []
  repeat with i = 1 to 40
    actors.add(script(classes[i mod 4 + 1]).new(i))
  end repeat
  total = 0
  repeat with n = 1 to frames
    call(#advance, actors, n)
    repeat with actor in actors
      actor.hurt(n mod 3)
      if actor.isDead() then actor.health = 100
      total = (total + actor.worth() + actor.x) mod 1000003
    end repeat
    i = n mod 40 + 1
    actors[i] = script(classes[i mod 4 + 1]).new(n mod 50)
  end repeat
  return total
end

put play(15000)
