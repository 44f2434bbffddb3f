local function makeLevel()
  local kinds, lines = {"brick", "door", "fan", "trap", "flag"}, {}
  for i = 1, 100 do
    lines[i] = "part" .. i .. "=" .. kinds[i % 5 + 1] .. ";" .. i * 7 .. " " .. i * 3 .. ";" ..
                   i % 9 .. ".5;..#.##...#o.\r"
  end
  return table.concat(lines)
end

local function parsePart(entry)
  local split = entry:find("=", 1, true)
  local kind, x, y, speed, tiles = entry:match("([^;]*);(%S+) ([^;]*);([^;]*);(.*)", split + 1)
  local solid = 0
  for i = 1, #tiles do
    if tiles:sub(i, i) == "#" then solid = solid + i end
  end
  return {name = entry:sub(1, split - 1), kind = kind, x = tonumber(x), y = tonumber(y),
          speed = tonumber(speed), solid = solid}
end

local function play(rounds)
  local source, total = makeLevel(), 0
  for _ = 1, rounds do
    for entry in source:gmatch("[^\r]+") do
      local part = parsePart(entry)
      total = total + part.x + part.y + part.solid + #part.name + math.floor(part.speed * 2)
      if part.kind == "door" then total = total % 1000003 end
    end
  end
  return total
end

print(play(1200))
