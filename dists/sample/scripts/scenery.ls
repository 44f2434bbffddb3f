-- Draws the parts of a cave that never change.
--
-- A sprite for each tile would need hundreds of channels, and trails would be wiped by whatever
-- walked over them. So the cast has a slab of rock in every size up to 8 by 4 tiles.

global gChannels, kTile

on drawScenery plan
  drawSlabs(plan)
  addScenery(gChannels, the number of cast "Walls", 0, 0)
  -- In the order of the pictures on their sheet.
  set slopes = "1234/\"
  repeat with n = 1 to length(slopes)
    drawEach(cellsWith(plan, char n of slopes), firstOf("Slope") + n - 1)
  end repeat
  drawEach(cellsWith(plan, "a"), the number of cast "Loop")
  drawEach(cellsWith(plan, "m"), the number of cast "Mushrooms")
  drawEach(cellsWith(plan, "y"), the number of cast "Crystals")
end

on drawSlabs plan
  set widest = 8
  set tallest = 4
  repeat with block in takeBlocks(plan, "#", widest, tallest)
    set place = (getProp(block, #tall) - 1) * widest + getProp(block, #across) - 1
    set picture = firstOf("Slab") + place
    addScenery(gChannels, picture, getProp(block, #column) * kTile, getProp(block, #row) * kTile)
  end repeat
end

on drawEach cells, picture
  repeat with cell in cells
    addScenery(gChannels, picture, getAt(cell, 1) * kTile, getAt(cell, 2) * kTile)
  end repeat
end
