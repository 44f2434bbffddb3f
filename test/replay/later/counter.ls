property step, total

on beginSprite me
  total = 0
end

on exitFrame me
  total = total + step
end
