-- A ground sensor: a line that feels for the ground from beside the hero's hub, past the feet.

global kLegs

property pTerrain
property pOffset   -- How far it is to one side of the hub.
property pDistance -- From the feet to the ground. It is negative if they have sunk in.
property pTile     -- What it touched,
property pX, pY    -- and where.

on birth me, terrain, sideways
  set pTerrain = terrain
  set pOffset = sideways
  return me
end

-- (downX, downY) is one pixel towards the ground. Returns whether the ground is within reach.
on feel me, hubX, hubY, downX, downY, reach
  set pX = integer(hubX) + pOffset * downY
  set pY = integer(hubY) - pOffset * downX
  set pDistance = -kLegs
  repeat while pDistance <= reach
    if isSolid(pTerrain, pX, pY) then
      set pTile = tileAt(pTerrain, pX, pY)
      return TRUE
    end if
    set pX = pX + downX
    set pY = pY + downY
    set pDistance = pDistance + 1
  end repeat
  return FALSE
end
