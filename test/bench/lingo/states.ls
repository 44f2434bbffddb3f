-- A state machine in globals, with case on symbols and on strings.

global gState, gEnergy, gScore, gSeed

on obey command
  case command of
    "north", "south": gEnergy = gEnergy - 1
    "east", "west": gEnergy = gEnergy - 2
    "jump": gState = #jumping
    "fire": gState = #shooting
    "rest": gState = #resting
    otherwise gScore = gScore + 1
  end case
end

on think
  case gState of
    #idle: gState = #walking
    #walking: if gEnergy < 10 then gState = #tired
    #jumping: gState = #falling
    #falling: gState = #idle
    #shooting:
      gScore = (gScore + gEnergy * gEnergy) mod 1000003
      gState = #idle
    #tired, #resting:
      gEnergy = min(gEnergy + 9, 100)
      if gEnergy > 50 then gState = #idle
  end case
end

on play turns
  commands = ["north", "south", "east", "west", "jump", "fire", "rest", "look", "wait"]
  gState = #idle
  gEnergy = 100
  gScore = 0
  gSeed = 1
  repeat with n = 1 to turns
    gSeed = (gSeed * 75 + 74) mod 65537
    obey(commands[gSeed mod 9 + 1])
    think()
  end repeat
  return gScore
end

put play(1500000)
