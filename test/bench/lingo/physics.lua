local abs, sqrt = math.abs, math.sqrt

local function pull(probe, planets, interval)
  local ax, ay = 0.0, 0.0
  for _, planet in ipairs(planets) do
    local dx, dy = planet.x - probe.x, planet.y - probe.y
    local squared = dx * dx + dy * dy + 25.0
    local force = planet.mass / (squared * sqrt(squared))
    ax = ax + dx * force
    ay = ay + dy * force
  end
  probe.vx = (probe.vx + ax * interval) * 0.9999
  probe.vy = (probe.vy + ay * interval) * 0.9999
  probe.x = probe.x + probe.vx * interval
  probe.y = probe.y + probe.vy * interval
  if abs(probe.x - 320.0) > 320.0 then probe.vx = -probe.vx end
  if abs(probe.y - 240.0) > 240.0 then probe.vy = -probe.vy end
end

local function play(frames)
  local planets, probes, total = {}, {}, 0.0
  for i = 1, 3 do planets[i] = {x = i * 160.0, y = 100.0 + i * 70.0, mass = 4000.0 * i} end
  for i = 1, 30 do probes[i] = {x = i * 20.0, y = 30.0 + i, vx = 3.0, vy = i / 10.0} end
  for _ = 1, frames do
    for _, probe in ipairs(probes) do pull(probe, planets, 0.05) end
  end
  for _, probe in ipairs(probes) do total = total + abs(probe.x) + abs(probe.y) end
  return math.floor(total * 1000 + 0.5)
end

print(play(15000))
