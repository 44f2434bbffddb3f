-- versions: 850
global gScore, version

on testGlobals
  gScore = 3
  showGlobals                                           -- expect line: -- Global Variables --
  -- expect line: version = "8.5"
  -- expect line: gScore = 3
  put (the globals).gScore                              -- expect: 3
  clearGlobals
  put gScore, version, the productVersion               -- expect: <Void> "8.5" "8.5"
end

on testLocals
  listLocals "given"
end

on listLocals argument
  mine = [1]
  showLocals                                            -- expect line: -- Local Variables --
  -- expect line: argument = "given"
  -- expect line: mine = [1]
end

on testClock
  startTimer
  started = the milliSeconds
  repeat while the timer < 120
  end repeat
  put the timer, (the milliSeconds - started + 50) / 100 -- expect: 120 20
  set the timer = 600
  put the timer, the ticks                              -- expect: 600 120
end

on testHost
  put the platform                                      -- expect: "Windows,32"
  alert "Look" && 1                                     -- expect line: Look 1
end

on descend
  descend                                               -- expect error: Too many nested calls
end

on testRunawayRecursion
  descend
end
