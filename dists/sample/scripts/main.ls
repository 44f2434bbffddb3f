-- Glimmer Caves. The score has a frame for each screen, and this script leads between them.

global gKeyboard, gChannels, gTiles, gCave, gCaveNumber, gRecordings

-- The hero's distance from the left of the stage, and the height of the feet above the floor.
global gHeroX, gHeroHeight

on startMovie
  defineConstants
  set gKeyboard = birth(script "Keyboard")
  set gChannels = birth(script "Channels")
  set gTiles = birth(script "TileSet", field "Tile shapes")
  set gRecordings = [:]
  set gCaveNumber = 1
  set gHeroX = 0
  set gHeroHeight = 0
end

on keyDown
  noteKeyDown(gKeyboard, the keyCode)
end

on keyUp
  noteKeyUp(gKeyboard, the keyCode)
end

-- Goes to a cave from any screen, or to the ending if there is no such cave.
on enterCave caveNumber
  if the number of cast ("Cave" && caveNumber) > 0 then
    set gCaveNumber = caveNumber
    go to frame "enter"
  else
    releaseChannels(gChannels)
    go to frame "ending"
  end if
end

-- Sets the cave up afresh. The earlier attempts at it come along as ghosts.
on beginAttempt
  if voidP(getaProp(gRecordings, gCaveNumber)) then addProp(gRecordings, gCaveNumber, [])
  claimChannels(gChannels)
  forgetPresses(gKeyboard)
  set caveText = field ("Cave" && gCaveNumber)
  set gCave = birth(script "Cave", caveText, getProp(gRecordings, gCaveNumber))
end

-- The hero drops onto the crate of cave 0 at full speed.
on beginBounce
  global kTopFallSpeed
  set gCaveNumber = 0
  beginAttempt
  launch(the pHero of gCave, kTopFallSpeed)
end

on playFrame
  set outcome = advanceCave(gCave)
  forgetPresses(gKeyboard)
  if outcome = #won then
    enterCave(gCaveNumber + 1)
  else if outcome = #lost then
    enterCave(gCaveNumber)
  else
    go to the frame
  end if
end

-- Whether the player wants to leave the title or the ending.
on askedToGoOn
  set asked = anyWasPressed(gKeyboard)
  forgetPresses(gKeyboard)
  return asked
end
