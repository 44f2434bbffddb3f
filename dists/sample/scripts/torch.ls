-- A torch on the wall, with four pictures of its flame.

property ancestor

on birth me, cell
  set ancestor = birth(script "Thing", "Torch", cell)
  return me
end

on act me, cave, frameCount
  showPicture(me, phaseOf(frameCount + the pLeft of me, 4, 3))
end
