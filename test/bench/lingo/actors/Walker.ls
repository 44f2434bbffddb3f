property ancestor, pace

on new me, seed
  ancestor = script("Actor").new(seed)
  pace = seed mod 5 + 1
  return me
end

on advance me, tick
  me.moveBy(pace, 0)
end
