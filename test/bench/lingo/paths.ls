-- Nested lists as grids: a breadth-first search through a maze.

on makeGrid size, filler
  grid = []
  repeat with y = 1 to size
    row = []
    repeat with x = 1 to size
      row.add(filler)
    end repeat
    grid.add(row)
  end repeat
  return grid
end

on search maze, size
  moves = [[1, 0], [0, 1], [-1, 0], [0, -1]]
  steps = makeGrid(size, -1)
  steps[1][1] = 0
  queue = [[1, 1]]
  farthest = 0
  repeat while queue.count > 0
    here = queue[1]
    queue.deleteAt(1)
    farthest = steps[here[2]][here[1]]
    repeat with delta in moves
      x = here[1] + delta[1]
      y = here[2] + delta[2]
      if x >= 1 and x <= size and y >= 1 and y <= size then
        if maze[y][x] = #floor and steps[y][x] < 0 then
          steps[y][x] = farthest + 1
          queue.append([x, y])
        end if
      end if
    end repeat
  end repeat
  return farthest
end

on play rounds
  size = 48
  seed = 1
  total = 0
  repeat with n = 1 to rounds
    maze = makeGrid(size, #floor)
    repeat with i = 1 to 500
      seed = (seed * 75 + 74) mod 65537
      maze[seed mod size + 1][seed / size mod size + 1] = #wall
    end repeat
    total = total + search(maze, size)
  end repeat
  return total
end

put play(150)
