-- A touch opens it and floods the cave. Its sheet shows it shut, and then has three pictures of
-- it running.

property ancestor
property pRunning

on birth me, cell
  set ancestor = birth(script "Thing", "Tap", cell)
  set pRunning = FALSE
  return me
end

on act me, cave, frameCount
  set margin = 4
  if pRunning then
    showPicture(me, 1 + phaseOf(frameCount, 3, 2))
  else if isTouched(me, the pHero of cave, margin) then
    set pRunning = TRUE
    flood(the pWater of cave)
    puppetSound "Gush"
  end if
end
