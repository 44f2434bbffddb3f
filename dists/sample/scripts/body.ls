-- The hero's ancestor: a body that stops at walls and keeps to the ground.
--
-- Slopes and loops work as in the Sonic games. The body moves along the angle of the tile under
-- it, and two sensors then put it back on that tile's heights. They point down, right, up or
-- left, and turn by a quarter as the angle passes 45, 135, 225 and 315 degrees.

global kLegs, kHeadHigh, kHalfWidth, kStance, kStepUp, kStepDown

property pTerrain, pSensors
property pX, pY   -- The hub.
property pHead    -- How far the head is above it.
property pAngle   -- Of the ground, as in a Tile.
property pQuarter -- Where the sensors point: 0 down, 1 right, 2 up, 3 left.

on birth me, terrain, x, y
  set pTerrain = terrain
  set pSensors = []
  repeat with side in [-1, 1]
    add(pSensors, birth(script "Sensor", terrain, side * kStance))
  end repeat
  set pX = x
  set pY = y
  set pHead = kHeadHigh
  turnTo(me, 0)
  return me
end

on turnTo me, angle
  set pAngle = angle
  if angle <= 45 or angle >= 315 then
    set pQuarter = 0
  else if angle < 135 then
    set pQuarter = 1
  else if angle <= 225 then
    set pQuarter = 2
  else
    set pQuarter = 3
  end if
end

on isUpsideDown me
  return pQuarter = 2
end

on downwardX me
  return (pQuarter = 1) - (pQuarter = 3)
end

on downwardY me
  return (pQuarter = 0) - (pQuarter = 2)
end

-- The sensor that finds the nearest ground within reach, or FALSE.
on findGround me, reach
  set nearest = FALSE
  repeat with sensor in pSensors
    if feel(sensor, pX, pY, downwardX(me), downwardY(me), reach) then
      set nearest = sensor
      set reach = the pDistance of sensor - 1
    end if
  end repeat
  return nearest
end

on standOn me, sensor
  if downwardX(me) then
    set pX = integer(pX) + downwardX(me) * the pDistance of sensor
  else
    set pY = integer(pY) + downwardY(me) * the pDistance of sensor
  end if
  set ground = the pTile of sensor
  if isSquare(ground) then
    turnTo(me, pQuarter * 90)
  else
    turnTo(me, the pAngle of ground)
  end if
end

-- A positive distance is to the right on a floor. Returns whether the body is still on the ground.
on followGround me, distance
  set radians = pAngle * pi() / 180
  if pQuarter = 0 then
    moveAcross(me, distance * cos(radians))
  else
    set pX = pX + distance * cos(radians)
  end if
  set pY = pY - distance * sin(radians)
  set sensor = findGround(me, kStepDown)
  if objectP(sensor) then standOn(me, sensor)
  return objectP(sensor)
end

on moveAcross me, distance
  if distance = 0 then exit
  set way = signOf(distance)
  if not meetsWall(me, pX + distance + way * kHalfWidth) then
    set pX = pX + distance
    exit
  end if
  repeat with n = 1 to integer(abs(distance))
    if meetsWall(me, pX + way + way * kHalfWidth) then exit
    set pX = pX + way
  end repeat
end

-- A curve counts only at the hub, since the feet climb it.
on meetsWall me, x
  if isSolid(pTerrain, x, pY) then return TRUE
  return isWall(pTerrain, x, pY - pHead) or isWall(pTerrain, x, pY + kLegs - kStepUp)
end

-- Returns whether the way was clear.
on moveUp me, distance
  set goal = pY - distance
  repeat while pY > goal
    set nextY = max(pY - 1, goal)
    if meetsRoof(me, nextY - pHead) then return FALSE
    set pY = nextY
  end repeat
  return TRUE
end

on meetsRoof me, y
  return isSolid(pTerrain, pX - kStance, y) or isSolid(pTerrain, pX + kStance, y)
end

-- Returns the sensor that landed, or FALSE.
on moveDown me, distance
  set sensor = findGround(me, distance)
  if objectP(sensor) then
    -- The top of a loop is no floor.
    if not (the pHangs of the pTile of sensor) then
      standOn(me, sensor)
      return sensor
    end if
  end if
  set pY = pY + distance
  return FALSE
end

on overlaps me, boxLeft, boxTop, boxRight, boxBottom
  if pX + kHalfWidth < boxLeft or pX - kHalfWidth > boxRight then return FALSE
  return pY + kLegs > boxTop and pY - pHead < boxBottom
end
