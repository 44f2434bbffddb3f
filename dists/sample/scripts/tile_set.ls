-- The tile that each character of a cave stands for.

property pAir, pRock, pCrate
property pCurves -- By character.

on birth me, shapeText
  set pAir = birth(script "Tile", #air)
  set pRock = birth(script "Tile", #rock)
  set pCrate = birth(script "Tile", #crate)
  set pCurves = [:]
  repeat with n = 1 to the number of lines in shapeText
    set entry = line n of shapeText
    if word 1 of entry <> "--" and word 1 of entry <> EMPTY then readCurve(me, entry)
  end repeat
  return me
end

-- An entry is a character and a property list.
on readCurve me, entry
  set curve = birth(script "Tile", #curve)
  shapeCurve(curve, value(chars(entry, offset("[", entry), length(entry))))
  addProp(pCurves, word 1 of entry, curve)
end

on tileFor me, letter
  if letter = "#" then return pRock
  if letter = "X" then return pCrate
  set curve = getaProp(pCurves, letter)
  if objectP(curve) then return curve
  return pAir
end
