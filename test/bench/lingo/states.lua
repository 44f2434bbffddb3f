local min = math.min

local function obey(command)
  if command == "north" or command == "south" then gEnergy = gEnergy - 1
  elseif command == "east" or command == "west" then gEnergy = gEnergy - 2
  elseif command == "jump" then gState = "jumping"
  elseif command == "fire" then gState = "shooting"
  elseif command == "rest" then gState = "resting"
  else gScore = gScore + 1 end
end

local function think()
  local state = gState
  if state == "idle" then gState = "walking"
  elseif state == "walking" then
    if gEnergy < 10 then gState = "tired" end
  elseif state == "jumping" then gState = "falling"
  elseif state == "falling" then gState = "idle"
  elseif state == "shooting" then
    gScore = (gScore + gEnergy * gEnergy) % 1000003
    gState = "idle"
  elseif state == "tired" or state == "resting" then
    gEnergy = min(gEnergy + 9, 100)
    if gEnergy > 50 then gState = "idle" end
  end
end

local function play(turns)
  local commands = {"north", "south", "east", "west", "jump", "fire", "rest", "look", "wait"}
  gState, gEnergy, gScore, gSeed = "idle", 100, 0, 1
  for _ = 1, turns do
    gSeed = (gSeed * 75 + 74) % 65537
    obey(commands[gSeed % 9 + 1])
    think()
  end
  return gScore
end

print(play(1500000))
