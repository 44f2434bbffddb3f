property x, y, health

on new me, seed
  x = seed * 7
  y = seed * 3
  health = 100
  return me
end

on moveBy me, across, down
  x = (x + across) mod 640
  y = (y + down) mod 480
end

on hurt me, amount
  health = health - amount
end

on isDead me
  return health <= 0
end

on worth me
  return health + y
end
