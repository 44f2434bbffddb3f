-- Lingo has no constants, so these are globals that nothing else sets.
-- Distances are in pixels, and speeds in pixels a frame.

on defineConstants
  defineLayout
  definePhysics
  defineBody
  defineChannels
  defineTiming
end

on defineLayout
  global kTile, kColumns, kRows, kFloor, kGateHeight
  set kTile = 32
  -- A wall one tile thick goes round the cave, so the first column and row inside it are 1.
  set kColumns = 18
  set kRows = 13
  set kFloor = (kRows + 1) * kTile
  set kGateHeight = 48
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
  global kLegs, kHeadHigh, kHeadLow, kHalfWidth, kStance, kStepUp, kStepDown, kFloatDepth
  set kLegs = 14
  set kHeadHigh = 30
  set kHeadLow = 10
  set kHalfWidth = 9
  -- From the hub to each ground sensor.
  set kStance = 7
  -- The feet climb or follow a step of this size without a jump or a fall.
  set kStepUp = 10
  set kStepDown = 14
  -- Afloat, the hub is this far under the surface.
  set kFloatDepth = 6
end

-- The score keeps the backdrop in channel 1 and the captions in 46 to 48.
on defineChannels
  global kFirstPuppet, kLastScenery, kFirstGhost, kGhostCount, kHeroChannel, kWaterChannel
  set kFirstPuppet = 2
  set kLastScenery = 40
  set kFirstGhost = 41
  set kGhostCount = 3
  set kHeroChannel = 44
  set kWaterChannel = 45
end

on defineTiming
  global kGraceFrames, kLingerFrames
  -- A jump still works this long after running off an edge.
  set kGraceFrames = 3
  -- The end of an attempt stays on show this long.
  set kLingerFrames = 24
end
