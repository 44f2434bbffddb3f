-- Treasure. Its sheet has six pictures of a glint, and four of the sparks that it leaves.

property ancestor
property pTakenAt -- The frame, or 0.

on birth me, cell
  set ancestor = birth(script "Thing", "Gem", cell)
  set pTakenAt = 0
  return me
end

on act me, cave, frameCount
  set glints = 6
  set sparks = 4
  set margin = 2
  if pTakenAt then
    showOnce(me, glints, sparks, frameCount - pTakenAt)
  else if isTouched(me, the pHero of cave, margin) then
    set pTakenAt = frameCount
    takeGem(cave)
    puppetSound "Chime"
  else
    showPicture(me, phaseOf(frameCount + the pLeft of me, glints, 4))
  end if
end
