-- Points and rects: boxes bounce round a room and are tested against its walls.

on play frames
  room = rect(0, 0, 640, 480)
  walls = []
  repeat with i = 1 to 6
    walls.add(rect(i * 90, i * 60, i * 90 + 50, i * 60 + 40))
  end repeat
  boxes = []
  repeat with i = 1 to 20
    boxes.add([#place: point(i * 29, i * 21), #speed: point(i mod 5 + 1, i mod 3 + 1)])
  end repeat
  half = point(8, 8)
  total = 0
  repeat with n = 1 to frames
    repeat with box in boxes
      ahead = box.place + box.speed
      if not ahead.inside(room) then
        box.speed = box.speed * -1
        ahead = box.place
      end if
      box.place = ahead
      bounds = rect(ahead - half, ahead + half)
      repeat with wall in walls
        if bounds.right > wall.left and bounds.left < wall.right then
          overlap = bounds.intersect(wall)
          total = total + overlap.width * overlap.height
        end if
      end repeat
      total = (total + ahead.locH + bounds.offset(3, 4).bottom) mod 1000003
    end repeat
  end repeat
  return total
end

put play(10000)
