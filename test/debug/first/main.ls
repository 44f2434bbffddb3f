global gTotal, gCounter, gLog

on startMovie
  gTotal = 0
  gLog = []
  gCounter = script("Counter").new()
  repeat with i = 1 to 3
    addUp(i) -- a comment
  end repeat
  put "total" && gTotal
end

on addUp n
  twice = double(n)
  gTotal = gTotal + twice
end

on double n
  return n * 2
end

on tick
  gCounter.bump()
  gLog.add(random(1000))
  if the frame = 5 then go to movie "second"
end

on spin
  repeat while TRUE
  end repeat
end

on fail index
  put [1, 2][index]
end

on visit target
  play frame target
end
