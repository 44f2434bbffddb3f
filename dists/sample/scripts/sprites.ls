-- Shorthand for puppet sprites.

-- The cast number of the first picture on a sheet. The others follow it.
on firstOf sheetName
  return the number of cast (sheetName && 1)
end

on showSprite channel, picture, x, y
  set the castNum of sprite channel = picture
  set the locH of sprite channel = integer(x)
  set the locV of sprite channel = integer(y)
end

on hideSprite channel
  showSprite(channel, the number of cast "Blank", 0, 0)
end
