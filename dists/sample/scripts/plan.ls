-- A cave's text: its name, a hint, and then a line for each row, with a character for each tile.

global kColumns, kRows

property pName, pHint
property pLetters -- The rows end to end. What the text leaves out is air.
property pCells   -- For each character, the column and row of every place that has it.

on birth me, caveText
  set pName = line 1 of caveText
  set pHint = line 2 of caveText
  set pLetters = []
  set pCells = [:]
  repeat with row = 1 to kRows
    readRow(me, row, line (row + 2) of caveText)
  end repeat
  return me
end

on readRow me, row, rowText
  repeat with column = 1 to kColumns
    set letter = char column of rowText
    add(pLetters, letter)
    if letter <> "." then
      if voidP(getaProp(pCells, letter)) then addProp(pCells, letter, [])
      add(getProp(pCells, letter), [column, row])
    end if
  end repeat
end

on allLetters me
  set letters = []
  repeat with n = 1 to count(pCells)
    add(letters, getPropAt(pCells, n))
  end repeat
  return letters
end

on letterAt me, column, row
  if isInside(column, row) then return getAt(pLetters, placeOf(column, row))
  return EMPTY
end

-- In reading order.
on cellsWith me, letter
  if voidP(getaProp(pCells, letter)) then return []
  return getProp(pCells, letter)
end

-- Covers all of one character with blocks up to a given size, so that one sprite can show many
-- tiles. They are listed from the bottom up, and each is cleared from pLetters as it is found.
on takeBlocks me, letter, widest, tallest
  set blocks = []
  repeat with cell in cellsWith(me, letter)
    set column = getAt(cell, 1)
    set row = getAt(cell, 2)
    set across = runLength(me, letter, column, row, widest)
    if across > 0 then
      set tall = takeRows(me, letter, column, row, across, tallest)
      addAt(blocks, 1, [#column: column, #row: row, #across: across, #tall: tall])
    end if
  end repeat
  return blocks
end

-- Clears rows downwards for as long as they are whole, and returns how many.
on takeRows me, letter, column, row, across, most
  repeat with n = 0 to most - 1
    if runLength(me, letter, column, row + n, across) < across then return n
    clearRun(me, column, row + n, across)
  end repeat
  return most
end

on runLength me, letter, column, row, longest
  repeat with n = 0 to longest - 1
    if letterAt(me, column + n, row) <> letter then return n
  end repeat
  return longest
end

on clearRun me, column, row, across
  repeat with n = 0 to across - 1
    setAt(pLetters, placeOf(column + n, row), EMPTY)
  end repeat
end
