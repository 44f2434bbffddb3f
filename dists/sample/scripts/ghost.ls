-- Replays a Recording by the clock. Counting frames instead would put the ghost ahead or behind
-- whenever the movie ran faster or slower than it did then.

property pMoments, pChannel
property pFirst -- The first picture on its sheet.
property pPlace -- The latest moment that is not in the future.

on birth me, recording, channel
  set pMoments = the pMoments of recording
  set pChannel = channel
  set pFirst = firstOf("Ghost")
  set pPlace = 1
  return me
end

on drawGhost me, now
  repeat while pPlace < count(pMoments)
    set later = getAt(pMoments, pPlace + 1)
    if getProp(later, #stamp) > now then
      drawBetween(me, getAt(pMoments, pPlace), later, now)
      exit
    end if
    set pPlace = pPlace + 1
  end repeat
  hideSprite(pChannel)
end

on drawBetween me, earlier, later, now
  set gap = max(getProp(later, #stamp) - getProp(earlier, #stamp), 1)
  set share = float(now - getProp(earlier, #stamp)) / gap
  set x = getProp(earlier, #x) + share * (getProp(later, #x) - getProp(earlier, #x))
  set y = getProp(earlier, #y) + share * (getProp(later, #y) - getProp(earlier, #y))
  showSprite(pChannel, pFirst + getProp(earlier, #pose), x, y)
end
