-- One attempt at a cave, with all that is in it.

global gKeyboard, kTile, kFirstGhost, kGhostCount, kHeroChannel, kLingerFrames

property pTerrain, pWater, pHero, pPoses
property pThings, pCrates
property pGemCount, pGemsLeft
property pRecording, pGhosts
property pFrameCount
property pLinger -- Frames left to show how the attempt ended.

-- `recordings` has the earlier attempts at this cave, and gains this one.
on birth me, caveText, recordings
  set plan = birth(script "Plan", caveText)
  set pTerrain = birth(script "Terrain", plan)
  set pWater = birth(script "Water", plan)
  set pPoses = birth(script "Poses")
  drawScenery(plan)
  placeThings(me, plan)
  placeHero(me, plan)
  raiseGhosts(me, recordings)
  set pFrameCount = 0
  set pLinger = kLingerFrames
  showCaptions(me, plan)
  drawActors(me)
  return me
end

on placeThings me, plan
  set pThings = []
  addThings(me, "Torch", cellsWith(plan, "!"))
  addThings(me, "Door", cellsWith(plan, "O"))
  addThings(me, "Tap", cellsWith(plan, "T"))
  set longestSpikes = 8
  addThings(me, "Spikes", takeBlocks(plan, "^", longestSpikes, 1))
  set pCrates = addThings(me, "Crate", cellsWith(plan, "X"))
  set pGemCount = count(addThings(me, "Gem", cellsWith(plan, "*")))
  set pGemsLeft = pGemCount
end

on addThings me, scriptName, places
  set added = []
  repeat with place in places
    add(added, birth(script scriptName, place))
    add(pThings, getLast(added))
  end repeat
  return added
end

on placeHero me, plan
  -- With no @ the hero starts in the top left corner.
  set cell = [1, 2]
  if count(cellsWith(plan, "@")) > 0 then set cell = getAt(cellsWith(plan, "@"), 1)
  set x = getAt(cell, 1) * kTile + kTile / 2
  set pHero = birth(script "Hero", pTerrain, pWater, x, (getAt(cell, 2) + 1) * kTile)
end

on raiseGhosts me, recordings
  if count(recordings) > kGhostCount then deleteAt(recordings, 1)
  set pGhosts = []
  repeat with recording in recordings
    add(pGhosts, birth(script "Ghost", recording, kFirstGhost + count(pGhosts)))
  end repeat
  set pRecording = birth(script "Recording")
  add(recordings, pRecording)
end

-- Plays one frame, and returns #playing, #lost or #won.
on advanceCave me
  if isPlaying(pHero) and wasPressed(gKeyboard, #retry) then return #lost
  set pFrameCount = pFrameCount + 1
  advanceWater(pWater)
  if isPlaying(pHero) then
    advanceHero(pHero)
  else
    set pLinger = pLinger - 1
  end if
  repeat with thing in pThings
    act(thing, me, pFrameCount)
  end repeat
  drawActors(me)
  if pLinger = 0 then return the pState of pHero
  return #playing
end

on drawActors me
  set pose = poseOf(pPoses, pHero, pFrameCount)
  showSprite(kHeroChannel, firstOf("Hero") + pose, the pX of pHero, the pY of pHero)
  noteMoment(pRecording, the pX of pHero, the pY of pHero, pose)
  repeat with ghost in pGhosts
    drawGhost(ghost, elapsedTicks(pRecording))
  end repeat
  drawWater(pWater, pFrameCount)
end

on takeGem me
  set pGemsLeft = pGemsLeft - 1
  showGemCount(me)
end

on showCaptions me, plan
  put the pName of plan into field "Name"
  put the pHint of plan into field "Hint"
  showGemCount(me)
end

on showGemCount me
  put (pGemCount - pGemsLeft) && "of" && pGemCount into field "Gems"
end

on breakCrateAt me, x, y
  clearTile(pTerrain, x, y)
  repeat with crate in pCrates
    if holdsPixel(crate, x, y) then burst(crate, pFrameCount)
  end repeat
end
