-- The ancestor of all that stands on a tile and does something. The cave sends each thing
-- `act` once a frame.

global gChannels, kTile

property pLeft, pTop -- The corner of its tile.
property pFirst      -- The first picture on its sheet.
property pChannel

on birth me, sheetName, cell
  set pLeft = getAt(cell, 1) * kTile
  set pTop = getAt(cell, 2) * kTile
  set pFirst = firstOf(sheetName)
  set pChannel = addScenery(gChannels, pFirst, pLeft, pTop)
  return me
end

-- Pictures count from 0.
on showPicture me, place
  set the castNum of sprite pChannel = pFirst + place
end

-- Shows the picture that is due in a short animation, and nothing once that is over.
on showOnce me, firstPlace, pictureCount, frameCount
  set framesEach = 2
  if frameCount < pictureCount * framesEach then
    showPicture(me, firstPlace + frameCount / framesEach)
  else if frameCount = pictureCount * framesEach then
    hideSprite(pChannel)
  end if
end

-- Whether the hero reaches further into the tile than a margin.
on isTouched me, hero, margin
  set farSide = kTile - margin
  return overlaps(hero, pLeft + margin, pTop + margin, pLeft + farSide, pTop + farSide)
end
