-- A row of spikes, which end an attempt. Their sheet has a picture for each length.

global kTile

property ancestor
property pAcross -- In tiles.

on birth me, block
  set ancestor = birth(script "Thing", "Spikes", [getProp(block, #column), getProp(block, #row)])
  set pAcross = getProp(block, #across)
  showPicture(me, pAcross - 1)
  return me
end

on act me, cave, frameCount
  set hero = the pHero of cave
  set mercy = 6
  set fromX = the pLeft of me + mercy
  set toX = the pLeft of me + pAcross * kTile - mercy
  set tips = the pTop of me + kTile / 2
  if isPlaying(hero) and overlaps(hero, fromX, tips, toX, the pTop of me + kTile) then
    endAttempt(hero, #lost)
    puppetSound "Ouch"
  end if
end
