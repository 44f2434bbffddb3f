-- Work whose cost should grow with its size and no faster. The runner measures each handler that
-- `cases` lists, at a size and at ten times that.

global gText
property pText

on cases
  names = "listAppend listQueue listPrepend listStack sortedSearch"
  put " keysSymbol keysString keysInteger keysMixed keysDeleteFirst keysDeleteLast" after names
  put " keysReplace appendLocal appendGlobal appendProperty appendItem textAppend" after names
  put " textLines textItems textWords textChars textBackwards textNested textTwoTexts" after names
  put " textTwoKinds textBothEnds textLongLines textField" after names
  put " textEatLines textEatWords textWrite" after names
  repeat with i = 1 to names.word.count
    put symbol(names.word[i])
  end repeat
end

on measure caseName, size, repeats
  repeat with i = 1 to repeats
    gText = ""
    pText = ""
    do caseName & "(size)"
  end repeat
end

on numbers size
  made = []
  repeat with i = 1 to size
    made.append(i)
  end repeat
  return made
end

on listAppend size
  numbers(size)
end

on listQueue size
  queue = numbers(size)
  repeat while queue.count > 0
    queue.deleteAt(1)
  end repeat
end

on listPrepend size
  made = []
  repeat with i = 1 to size
    made.addAt(1, i)
  end repeat
end

on listStack size
  stack = numbers(size)
  repeat while stack.count > 0
    stack.deleteAt(stack.count)
  end repeat
end

on sortedSearch size
  sorted = numbers(size)
  sorted.sort()
  repeat with i = 1 to size
    found = sorted.getPos(i)
  end repeat
end

on keyOf kind, i
  case kind of
    #symbol: return symbol("key" & i)
    #string: return "key" & i
    #integer: return i * 7
    #mixed: return keyOf([#symbol, #string][i mod 2 + 1], i)
  end case
end

on keyed kind, size
  made = [:]
  repeat with i = 1 to size
    made.setaProp(keyOf(kind, i), i)
  end repeat
  repeat with i = 1 to size
    found = made.getProp(keyOf(kind, i))
  end repeat
  return made
end

on keysSymbol size
  keyed(#symbol, size)
end

on keysString size
  keyed(#string, size)
end

on keysInteger size
  keyed(#integer, size)
end

on keysMixed size
  keyed(#mixed, size)
end

on keysDeleteFirst size
  made = keyed(#string, size)
  repeat with i = 1 to size
    made.deleteProp(keyOf(#string, i))
  end repeat
end

on keysDeleteLast size
  made = keyed(#integer, size)
  repeat with i = size down to 1
    made.deleteProp(keyOf(#integer, i))
  end repeat
end

on keysReplace size
  made = keyed(#integer, size)
  repeat with i = 1 to size
    made.deleteProp(keyOf(#integer, i))
    made.setaProp(keyOf(#integer, size + i), i)
  end repeat
end

on appendLocal size
  made = ""
  repeat with i = 1 to size
    made = made & i & ","
  end repeat
end

on appendGlobal size
  repeat with i = 1 to size
    gText = gText & i & ","
  end repeat
end

on appendProperty size
  repeat with i = 1 to size
    pText = pText & i & ","
  end repeat
end

on appendItem size
  texts = [""]
  repeat with i = 1 to size
    texts[1] = texts[1] & i & ","
  end repeat
end

-- The character beyond ASCII takes two bytes in UTF-8 and in Shift-JIS.
on textAppend size
  made = ""
  repeat with i = 1 to size
    put i && numToChar(33440) & "," & RETURN after made
    found = made.length
  end repeat
  return made
end

on textLines size
  source = textAppend(size)
  repeat with i = 1 to the number of lines in source
    found = line i of source
  end repeat
end

on textItems size
  source = textAppend(size)
  repeat with i = 1 to source.item.count
    found = source.item[i]
  end repeat
end

on textWords size
  source = textAppend(size)
  repeat with i = 1 to the number of words in source
    found = word i of source
  end repeat
end

on textChars size
  source = textAppend(size)
  repeat with i = 1 to length(source)
    found = char i of source
  end repeat
end

on textBackwards size
  source = textAppend(size)
  repeat with i = size down to 1
    found = line i of source
  end repeat
  repeat with i = size down to 1
    found = char i of source
  end repeat
end

on textNested size
  source = textAppend(size)
  repeat with i = 1 to source.line.count
    repeat with j = 1 to source.line[i].word.count
      found = char 1 of word j of line i of source
    end repeat
  end repeat
end

on textTwoTexts size
  one = textAppend(size)
  other = textAppend(size)
  repeat with i = 1 to size
    found = one.line[i] = other.line[i]
  end repeat
end

on textTwoKinds size
  source = textAppend(size)
  repeat with i = 1 to source.line.count
    found = source.item[i] & source.word[i] & source.char[i]
  end repeat
end

on textBothEnds size
  source = textAppend(size)
  repeat with i = 1 to size
    found = source.line[i] = source.line[size + 1 - i]
  end repeat
end

on textLongLines size
  source = ""
  put "end" into item size of line 1 of source
  put "end" into item size of line 2 of source
  repeat with i = 1 to 2
    repeat with j = 1 to the number of items in line i of source
      found = item j of line i of source
    end repeat
  end repeat
end

on textField size
  page = new(#field)
  page.text = textAppend(size)
  repeat with i = 1 to the number of lines in field page
    found = line i of field page & page.text.word[i]
  end repeat
end

on textEatLines size
  source = textAppend(size)
  repeat while source <> EMPTY
    found = line 1 of source
    delete line 1 of source
  end repeat
end

on textEatWords size
  source = textAppend(size)
  repeat while source contains " "
    source = source.char[offset(" ", source) + 1..source.length]
  end repeat
end

on textWrite size
  source = ""
  put "." into char size of source
  repeat with i = 1 to size
    put i mod 10 into char i of source
  end repeat
end
