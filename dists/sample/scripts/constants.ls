-- Lingo has no constants, so these are globals that nothing else sets.
-- Distances are in pixels, and speeds in pixels a frame.

on defineConstants
  defineLayout
  definePhysics
  defineBody
end

on defineLayout
  global kTile, kColumns, kRows, kFloor
  set kTile = 32
  -- A wall one tile thick goes round the cave, so the first column and row inside it are 1.
  set kColumns = 18
  set kRows = 13
  set kFloor = (kRows + 1) * kTile
end

-- All but the jump are figures that a player measured in Hannah and the Pirate Caves.
on definePhysics
  global kRunSpeed, kCrawlSpeed, kAirSpeed, kSwimSpeed, kJumpSpeed
  global kGravity, kTopFallSpeed, kBounceLoss, kDoorSpeed, kFloodSpeed, kTile
  set kRunSpeed = 7
  set kCrawlSpeed = 3
  set kAirSpeed = 6.2
  set kSwimSpeed = 4.38
  set kJumpSpeed = 16
  set kGravity = 2
  set kTopFallSpeed = 16
  set kBounceLoss = 2
  set kDoorSpeed = 1
  set kFloodSpeed = kTile / 8
end

-- The body is measured from its hub, the point that it turns about in a loop.
on defineBody
  global kLegs, kHeadHigh, kHeadLow, kHalfWidth, kStance, kStepUp, kStepDown
  set kLegs = 14
  set kHeadHigh = 30
  set kHeadLow = 10
  set kHalfWidth = 9
  -- From the hub to each ground sensor.
  set kStance = 7
  -- The feet climb or follow a step of this size without a jump or a fall.
  set kStepUp = 10
  set kStepDown = 14
end
