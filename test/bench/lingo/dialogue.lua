local function padded(score)
  local digits = tostring(score)
  while #digits < 6 do digits = "0" .. digits end
  return digits
end

local function play(turns)
  local names = {"ada", "brom", "cleo", "dirk", "edda", "finn", "gwen"}
  local verbs = {"takes", "drops", "opens", "lights", "reads"}
  local things = {"the lamp", "a rusty key", "the old map", "a door", "the letter",
                  "a coil of rope"}
  local seen, history, previous, total = {}, "", "", 0
  for n = 1, turns do
    local topic = names[n % 7 + 1] .. "_" .. n % 40
    local said = names[n % 7 + 1] .. " " .. verbs[n % 5 + 1] .. " " .. things[n % 6 + 1] .. ": " ..
                     padded(n % 5000)
    if said:find("key", 1, true) then total = total + 1 end
    if said:sub(1, 4) == "cleo" then total = total + 2 end
    if said > previous then total = total + 3 end
    if things[n % 6 + 1] == "a door" then total = total + 4 end
    seen[topic] = (seen[topic] or 0) + 1
    history = history .. said .. "\r"
    if #history > 2000 then history = "" end
    previous = said
    total = (total + seen[topic] + #history) % 1000003
  end
  return total
end

print(play(250000))
