-- A wooden crate. Its sheet shows it whole, and then has four pictures of splinters.

global kTile

property ancestor
property pBrokenAt -- The frame, or 0.

on birth me, cell
  set ancestor = birth(script "Thing", "Crate", cell)
  set pBrokenAt = 0
  return me
end

on holdsPixel me, x, y
  return x / kTile = the pLeft of me / kTile and y / kTile = the pTop of me / kTile
end

on burst me, frameCount
  set pBrokenAt = frameCount
  puppetSound "Crack"
end

on act me, cave, frameCount
  set splinters = 4
  if pBrokenAt then showOnce(me, 1, splinters, frameCount - pBrokenAt)
end
