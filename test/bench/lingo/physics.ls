-- Floating point: probes fall round three planets.

on pull probe, planets, interval
  ax = 0.0
  ay = 0.0
  repeat with planet in planets
    dx = planet.x - probe.x
    dy = planet.y - probe.y
    squared = dx * dx + dy * dy + 25.0
    force = planet.mass / (squared * sqrt(squared))
    ax = ax + dx * force
    ay = ay + dy * force
  end repeat
  probe.vx = (probe.vx + ax * interval) * 0.9999
  probe.vy = (probe.vy + ay * interval) * 0.9999
  probe.x = probe.x + probe.vx * interval
  probe.y = probe.y + probe.vy * interval
  if abs(probe.x - 320.0) > 320.0 then probe.vx = -probe.vx
  if abs(probe.y - 240.0) > 240.0 then probe.vy = -probe.vy
end

on play frames
  planets = []
  repeat with i = 1 to 3
    planets.add([#x: i * 160.0, #y: 100.0 + i * 70.0, #mass: 4000.0 * i])
  end repeat
  probes = []
  repeat with i = 1 to 30
    probes.add([#x: i * 20.0, #y: 30.0 + i, #vx: 3.0, #vy: i / 10.0])
  end repeat
  repeat with n = 1 to frames
    repeat with probe in probes
      pull(probe, planets, 0.05)
    end repeat
  end repeat
  total = 0.0
  repeat with probe in probes
    total = total + abs(probe.x) + abs(probe.y)
  end repeat
  return integer(total * 1000)
end

put play(15000)
