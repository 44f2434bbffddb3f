-- Chooses the hero's picture. The sheets "Hero" and "Ghost" have the same poses, first facing
-- right and then facing left.

property pAnimations -- Each is its first pose, how many it has, and the frames that each lasts.
property pPoseCount

on birth me
  set pAnimations = [#stand: [0, 2, 16], #run: [2, 6, 2], #rise: [8, 1, 1], #fall: [9, 1, 1]]
  addProp(pAnimations, #crouch, [10, 1, 1])
  addProp(pAnimations, #crawl, [10, 4, 3])
  addProp(pAnimations, #drift, [14, 4, 8])
  addProp(pAnimations, #swim, [14, 4, 3])
  addProp(pAnimations, #roll, [18, 4, 2])
  addProp(pAnimations, #lost, [22, 1, 1])
  addProp(pAnimations, #won, [23, 1, 1])
  set pPoseCount = 24
  return me
end

-- A place on the sheet, from 0.
on poseOf me, hero, frameCount
  set animation = getProp(pAnimations, activityOf(me, hero))
  set pose = getAt(animation, 1) + phaseOf(frameCount, getAt(animation, 2), getAt(animation, 3))
  if the pFacing of hero < 0 then return pose + pPoseCount
  return pose
end

on activityOf me, hero
  set state = the pState of hero
  if not isPlaying(hero) then return state
  if state = #water then return pick(me, the pMoving of hero, #swim, #drift)
  if the pQuarter of hero <> 0 then return #roll
  if isLow(hero) then return pick(me, the pMoving of hero, #crawl, #crouch)
  if state = #air then return pick(me, the pFallSpeed of hero < 0, #rise, #fall)
  return pick(me, the pMoving of hero, #run, #stand)
end

on pick me, condition, ifTrue, ifFalse
  if condition then return ifTrue
  return ifFalse
end
