property ancestor, angle

on new me, seed
  ancestor = script("Actor").new(seed)
  angle = seed
  return me
end

on advance me, tick
  angle = (angle + me.x) mod 360
end

on worth me
  return angle
end
