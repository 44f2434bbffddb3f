-- Where the hero was during one attempt. Each position has the time at which it was reached.

property pStart   -- The ticks when the attempt began.
property pMoments -- In order of time.

on birth me
  set pStart = the ticks
  set pMoments = []
  return me
end

on elapsedTicks me
  return the ticks - pStart
end

on noteMoment me, x, y, pose
  -- Five minutes' worth, so that a game left running does not fill the memory.
  set mostMoments = 9000
  if count(pMoments) >= mostMoments then exit
  add(pMoments, [#stamp: elapsedTicks(me), #x: x, #y: y, #pose: pose])
end
