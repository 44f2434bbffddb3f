-- The shape of one kind of tile.

global kTile

property pKind    -- #air, #rock, #crate or #curve.
property pHeights -- How much of each of a curve's 32 columns is solid, from the left.
property pHangs   -- Whether those heights are measured down from the top.
property pAngle   -- Degrees, anticlockwise: 0 is a floor, 90 a wall on the right, 180 a ceiling.
property pSide    -- -1 or 1 in the lower left or right of a loop, and otherwise 0.

on birth me, kind
  set pKind = kind
  set pHangs = FALSE
  return me
end

on shapeCurve me, shape
  set pSide = getProp(shape, #side)
  set pAngle = getProp(shape, #angle)
  set pHeights = getProp(shape, #heights)
  set pHangs = pAngle > 90 and pAngle < 270
end

on isSquare me
  return pKind = #rock or pKind = #crate
end

-- The way through a loop crosses itself, so only one of its lower sides is solid at a time.
on coversPixel me, x, y, solidSide
  if pKind <> #curve then return pKind <> #air
  if pSide = -solidSide then return FALSE
  set solidPixels = getAt(pHeights, (x mod kTile) + 1)
  if pHangs then return (y mod kTile) < solidPixels
  return (y mod kTile) >= kTile - solidPixels
end
