-- What the keys do to the hero.

global gKeyboard, gCave, gHeroX, gHeroHeight
global kRunSpeed, kCrawlSpeed, kAirSpeed, kSwimSpeed, kJumpSpeed
global kGravity, kTopFallSpeed, kBounceLoss, kLegs, kHeadHigh, kHeadLow, kFloor
global kFloatDepth, kGraceFrames

property ancestor   -- A Body.
property pWater
property pState     -- #ground, #air or #water; at the end of an attempt, #lost or #won.
property pFallSpeed -- Negative on the way up.
property pFacing    -- -1 for left, 1 for right.
property pMoving
property pGrace     -- Frames left in which a jump still works, after running off an edge.

on birth me, terrain, water, x, feetY
  set ancestor = birth(script "Body", terrain, x, feetY - kLegs)
  set pWater = water
  set pState = #ground
  set pFallSpeed = 0
  set pFacing = 1
  set pMoving = FALSE
  set pGrace = 0
  publishPosition(me)
  return me
end

on advanceHero me
  set way = heldDirection(gKeyboard, #left, #right)
  if way <> 0 then set pFacing = way
  set pMoving = way <> 0
  if wasPressed(gKeyboard, #jump) and canJump(me) then
    launch(me, -kJumpSpeed)
    puppetSound "Jump"
  end if
  choosePosture(me)
  if pState = #ground then
    walk(me, way)
  else if pState = #air then
    fly(me, way)
  else
    swim(me, way, heldDirection(gKeyboard, #up, #down))
  end if
  noticeWater(me)
  switchLoop(the pTerrain of me, the pX of me, isUpsideDown(me))
  publishPosition(me)
end

on publishPosition me
  set gHeroX = the pX of me
  set gHeroHeight = kFloor - kLegs - the pY of me
end

on hasHeadroom me
  return not meetsRoof(me, the pY of me - kHeadHigh)
end

on isLow me
  return the pHead of me = kHeadLow
end

on choosePosture me
  set crouches = pState = #ground and isHeld(gKeyboard, #down)
  if crouches or pState = #water then
    set the pHead of me = kHeadLow
  else if hasHeadroom(me) then
    set the pHead of me = kHeadHigh
  end if
end

on canJump me
  if not hasHeadroom(me) then return FALSE
  if pState = #water then return depthOf(pWater, the pY of me) <= kFloatDepth
  if pState = #air then return pGrace > 0
  return the pQuarter of me = 0
end

on launch me, fallSpeed
  set pState = #air
  set pFallSpeed = fallSpeed
  set pGrace = 0
  turnTo(me, 0)
end

on walk me, way
  set speed = kRunSpeed
  if the pQuarter of me = 0 and isLow(me) then set speed = kCrawlSpeed
  -- Only running keeps the hero up a loop: a wall rolls her back, and the ceiling drops her.
  if way = 0 then set way = -downwardX(me)
  if way = 0 and isUpsideDown(me) then
    launch(me, 0)
  else if not followGround(me, way * speed) then
    launch(me, 0)
    set pGrace = kGraceFrames
  end if
end

on fly me, way
  set pGrace = max(pGrace - 1, 0)
  moveAcross(me, way * kAirSpeed)
  if pFallSpeed >= 0 then
    set sensor = moveDown(me, pFallSpeed)
    if objectP(sensor) then
      land(me, sensor)
      exit
    end if
  else if not moveUp(me, -pFallSpeed) then
    set pFallSpeed = 0
  end if
  set pFallSpeed = min(pFallSpeed + kGravity, kTopFallSpeed)
end

-- A crate throws the hero back up, and bursts.
on land me, sensor
  if the pKind of the pTile of sensor = #crate then
    launch(me, -max(pFallSpeed - kBounceLoss, 0))
    breakCrateAt(gCave, the pX of sensor, the pY of sensor)
  else
    set pState = #ground
  end if
end

on swim me, wayX, wayY
  set pMoving = wayX <> 0 or wayY <> 0
  set spareDepth = max(depthOf(pWater, the pY of me) - kFloatDepth, 0)
  if wayY < 0 and spareDepth = 0 then set wayY = 0
  set speed = kSwimSpeed
  if wayX <> 0 and wayY <> 0 then set speed = speed / sqrt(2.0)
  moveAcross(me, wayX * speed)
  if wayY < 0 then
    moveUp(me, min(speed, spareDepth))
  else
    -- Even with no way down, this lifts the feet out of a step.
    moveDown(me, wayY * speed)
  end if
  turnTo(me, 0)
end

on noticeWater me
  set leaping = pState = #air and pFallSpeed < 0
  set submerged = depthOf(pWater, the pY of me) > 0
  if pState = #water and not submerged then
    launch(me, 0)
  else if pState <> #water and submerged and not leaping then
    set pState = #water
    turnTo(me, 0)
    puppetSound "Splash"
  end if
end

on isPlaying me
  return pState <> #lost and pState <> #won
end

on endAttempt me, outcome
  set pState = outcome
end
