-- The water, which stands at one level all through a cave.

global kTile, kFloor, kFloodSpeed, kWaterChannel

property pSurface  -- Its place on the stage. In a dry cave that is below the bottom.
property pHighMark -- Where a tap brings it.
property pFlooding

on birth me, plan
  set pSurface = highestMark(me, plan, "~", kFloor + 2 * kTile)
  set pHighMark = highestMark(me, plan, "w", pSurface)
  set pFlooding = FALSE
  return me
end

on highestMark me, plan, letter, lowest
  repeat with cell in cellsWith(plan, letter)
    set lowest = min(lowest, getAt(cell, 2) * kTile)
  end repeat
  return lowest
end

on flood me
  set pFlooding = TRUE
end

on depthOf me, y
  return y - pSurface
end

on advanceWater me
  if pFlooding then set pSurface = max(pSurface - kFloodSpeed, pHighMark)
end

-- The waves repeat every two tiles, so sliding the picture makes them roll.
on drawWater me, frameCount
  set drift = phaseOf(frameCount, 2 * kTile, 1)
  showSprite(kWaterChannel, the number of cast "Waves", -drift, pSurface)
end
