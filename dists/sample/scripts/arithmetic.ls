-- Small sums that several scripts need.

global kColumns, kRows

on isInside column, row
  return column >= 1 and column <= kColumns and row >= 1 and row <= kRows
end

-- Where a tile is in a list of all the rows, end to end.
on placeOf column, row
  return (row - 1) * kColumns + column
end

on signOf amount
  return (amount > 0) - (amount < 0)
end

-- Which of an animation's pictures, from 0, is due after so many frames.
on phaseOf frameCount, pictureCount, framesEach
  return (frameCount / framesEach) mod pictureCount
end
