property ancestor, rage

on new me, seed
  ancestor = script("Walker").new(seed)
  rage = 0
  return me
end

on advance me, tick
  callAncestor(#advance, me, tick)
  if me.health < 50 then rage = rage + 1
end

on worth me
  return ancestor.worth() + rage * me.pace
end
