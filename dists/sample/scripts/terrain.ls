-- What is solid in a cave.

global gTiles, kTile, kColumns, kRows

property pGrid      -- The tiles, row after row.
property pLoopX     -- The middle of the cave's loop, or 0.
property pSolidSide -- Which lower side of the loop is solid: -1 or 1.

on birth me, plan
  set pGrid = []
  repeat with n = 1 to kRows * kColumns
    add(pGrid, the pAir of gTiles)
  end repeat
  repeat with letter in allLetters(plan)
    set tile = tileFor(gTiles, letter)
    repeat with cell in cellsWith(plan, letter)
      setAt(pGrid, placeOf(getAt(cell, 1), getAt(cell, 2)), tile)
    end repeat
  end repeat
  set pLoopX = 0
  set pSolidSide = 1
  repeat with cell in cellsWith(plan, "a")
    set pLoopX = (getAt(cell, 1) + 2) * kTile
  end repeat
  return me
end

on tileAt me, x, y
  set column = integer(x) / kTile
  set row = integer(y) / kTile
  if isInside(column, row) then return getAt(pGrid, placeOf(column, row))
  return the pRock of gTiles
end

on isSolid me, x, y
  return coversPixel(tileAt(me, x, y), integer(x), integer(y), pSolidSide)
end

on isWall me, x, y
  return isSquare(tileAt(me, x, y))
end

on clearTile me, x, y
  setAt(pGrid, placeOf(x / kTile, y / kTile), the pAir of gTiles)
end

-- From outside, a loop's near side is open and its far side leads up. At the top they change
-- places, so that the way down is solid and the way out is open.
on switchLoop me, x, upsideDown
  if x = pLoopX then exit
  if upsideDown then
    set pSolidSide = signOf(x - pLoopX)
  else if abs(x - pLoopX) > 2.5 * kTile then
    set pSolidSide = signOf(pLoopX - x)
  end if
end
