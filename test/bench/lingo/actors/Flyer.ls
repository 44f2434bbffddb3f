property ancestor, lift

on new me, seed
  ancestor = script("Actor").new(seed)
  lift = seed mod 3
  return me
end

on advance me, tick
  lift = (lift + tick) mod 4
  me.moveBy(2, lift)
end

on hurt me, amount
  callAncestor(#hurt, me, amount * 2)
end
