local max, min = math.max, math.min

local function point(x, y) return {x = x, y = y} end
local function add(a, b) return {x = a.x + b.x, y = a.y + b.y} end
local function subtract(a, b) return {x = a.x - b.x, y = a.y - b.y} end
local function scale(a, by) return {x = a.x * by, y = a.y * by} end
local function rect(l, t, r, b) return {left = l, top = t, right = r, bottom = b} end
local function between(a, b) return rect(a.x, a.y, b.x, b.y) end
local function offset(r, x, y) return rect(r.left + x, r.top + y, r.right + x, r.bottom + y) end

local function inside(p, r)
  return p.x >= r.left and p.x < r.right and p.y >= r.top and p.y < r.bottom
end

local function intersect(a, b)
  local left, top = max(a.left, b.left), max(a.top, b.top)
  local right, bottom = min(a.right, b.right), min(a.bottom, b.bottom)
  if left < right and top < bottom then return rect(left, top, right, bottom) end
  return rect(0, 0, 0, 0)
end

local function play(frames)
  local room, walls, boxes, half, total = rect(0, 0, 640, 480), {}, {}, point(8, 8), 0
  for i = 1, 6 do walls[i] = rect(i * 90, i * 60, i * 90 + 50, i * 60 + 40) end
  for i = 1, 20 do
    boxes[i] = {place = point(i * 29, i * 21), speed = point(i % 5 + 1, i % 3 + 1)}
  end
  for _ = 1, frames do
    for _, box in ipairs(boxes) do
      local ahead = add(box.place, box.speed)
      if not inside(ahead, room) then
        box.speed = scale(box.speed, -1)
        ahead = box.place
      end
      box.place = ahead
      local bounds = between(subtract(ahead, half), add(ahead, half))
      for _, wall in ipairs(walls) do
        if bounds.right > wall.left and bounds.left < wall.right then
          local overlap = intersect(bounds, wall)
          total = total + (overlap.right - overlap.left) * (overlap.bottom - overlap.top)
        end
      end
      total = (total + ahead.x + offset(bounds, 3, 4).bottom) % 1000003
    end
  end
  return total
end

print(play(10000))
