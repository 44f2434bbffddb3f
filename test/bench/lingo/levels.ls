-- Parsing level text by line, item, word and char.

on makeLevel
  kinds = ["brick", "door", "fan", "trap", "flag"]
  source = ""
  repeat with i = 1 to 100
    put "part" & i & "=" & kinds[i mod 5 + 1] & ";" & i * 7 && i * 3 & ";" after source
    put i mod 9 & ".5;..#.##...#o." & RETURN after source
  end repeat
  return source
end

on parsePart entry
  split = offset("=", entry)
  part = [#name: entry.char[1..split - 1]]
  rest = entry.char[split + 1..entry.length]
  the itemDelimiter = ";"
  part[#kind] = symbol(rest.item[1])
  part[#x] = integer(rest.item[2].word[1])
  part[#y] = value(word 2 of item 2 of rest)
  part[#speed] = value(rest.item[3])
  tiles = rest.item[4]
  the itemDelimiter = ","
  solid = 0
  repeat with i = 1 to tiles.length
    if tiles.char[i] = "#" then solid = solid + i
  end repeat
  part[#solid] = solid
  return part
end

on play rounds
  source = makeLevel()
  total = 0
  repeat with n = 1 to rounds
    repeat with i = 1 to source.line.count
      entry = source.line[i]
      if entry = EMPTY then next repeat
      part = parsePart(entry)
      total = total + part.x + part.y + part.solid + part.name.length + integer(part.speed * 2)
      if part.kind = #door then total = total mod 1000003
    end repeat
  end repeat
  return total
end

put play(1200)
