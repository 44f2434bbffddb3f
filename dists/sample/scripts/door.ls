-- The way out. Its gate rises once the cave has no gems left.
-- Director 4 cannot crop a sprite, so the gate's sheet has a picture for each pixel of the way.

global gChannels, kTile, kDoorSpeed, kGateHeight

property ancestor
property pOpening -- The gap under the gate.

on birth me, cell
  addScenery(gChannels, the number of cast "Arch", getAt(cell, 1) * kTile, getAt(cell, 2) * kTile)
  set ancestor = birth(script "Thing", "Gate", cell)
  set pOpening = 0
  return me
end

on act me, cave, frameCount
  if the pGemsLeft of cave > 0 then exit
  set hero = the pHero of cave
  set margin = 14
  if pOpening < kGateHeight then
    raiseGate(me)
  else if isPlaying(hero) and isTouched(me, hero, margin) then
    endAttempt(hero, #won)
    puppetSound "Fanfare"
  end if
end

on raiseGate me
  set pOpening = min(pOpening + kDoorSpeed, kGateHeight)
  showPicture(me, pOpening)
  -- Director 4 plays one puppet sound at a time, so the last gem gets some frames to ring.
  set ringingFrames = 8
  if pOpening = ringingFrames * kDoorSpeed then puppetSound "Rumble"
end
