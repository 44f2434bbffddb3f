local function makeGrid(size, filler)
  local grid = {}
  for y = 1, size do
    local row = {}
    for x = 1, size do row[x] = filler end
    grid[y] = row
  end
  return grid
end

local function search(maze, size)
  local moves = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
  local steps, queue, head, farthest = makeGrid(size, -1), {{1, 1}}, 1, 0
  steps[1][1] = 0
  while head <= #queue do
    local here = queue[head]
    head = head + 1
    farthest = steps[here[2]][here[1]]
    for _, delta in ipairs(moves) do
      local x, y = here[1] + delta[1], here[2] + delta[2]
      if x >= 1 and x <= size and y >= 1 and y <= size then
        if maze[y][x] == "floor" and steps[y][x] < 0 then
          steps[y][x] = farthest + 1
          queue[#queue + 1] = {x, y}
        end
      end
    end
  end
  return farthest
end

local function play(rounds)
  local size, seed, total = 48, 1, 0
  for _ = 1, rounds do
    local maze = makeGrid(size, "floor")
    for _ = 1, 500 do
      seed = (seed * 75 + 74) % 65537
      maze[seed % size + 1][seed // size % size + 1] = "wall"
    end
    total = total + search(maze, size)
  end
  return total
end

print(play(150))
