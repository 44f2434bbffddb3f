global gX, gClicks

on startMovie
  set gX = 20
  set gClicks = []
  puppetSprite 1, TRUE
end

on advance
  set the locH of sprite 1 = gX
  set the foreColor of sprite 1 = random(250)
end

on mouseDown
  append gClicks, the clickLoc
  put "click" && the clickLoc
  puppetSound "Tone"
  -- A busy-wait, so that a state can be saved in the middle of a handler.
  repeat while the stillDown
    set gX = the mouseH
    set the locV of sprite 1 = the mouseV
    advance
    updateStage
  end repeat
  put "clicks" && count(gClicks)
end

on keyDown
  if the keyCode = 124 then
    set gX = gX + 10
  else
    put "key" && the key
  end if
end
