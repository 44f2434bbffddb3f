-- versions: 310mac 404 600 850 1150
set text = "  the quick   brown fox "
put word 2 of text, word 2 to 3 of text, word 3 to 99 of text -- expect: "quick" "quick   brown" "brown fox"
put word 5 of text, the last word of text               -- expect: "" "fox"
put the number of words in text, the number of chars in text -- expect: 4 24
put char 2 of "abcd", char 2 to 3 of "abcd", char 9 of "abcd" -- expect: "b" "bc" ""
put char 0 of "abcd", char 2 to 0 of "abcd", char 3 to 2 of "abcd" -- expect: "abcd" "b" ""
put item 2 of "a,,c", item 3 of "a,, c", item 2 to 9 of "a,b,c" -- expect: "" " c" "b,c"
put the number of items in "a,b,", the last item of "a,b," -- expect: 3 ""
put the number of items in "", the number of lines in "" -- expect: 1 1
put the number of words in " ", the last word of "", the last char of "" -- expect: 0 "" ""
put char 2 of 1234, the number of chars in 1.5          -- expect: "2" 6
set text = "one two" & RETURN & "three,four five" & RETURN
put the number of lines in text, line 2 of text         -- expect: 3 "three,four five"
put char 2 to 3 of word 2 of item 2 of line 2 of text   -- expect: "iv"
put word 3 of text                                      -- expect: "three,four"

on testDelimiter
  set text = "a:b,c:d"
  put item 2 of text                                    -- expect: "c:d"
  set the itemDelimiter = ":"
  put item 2 of text, the number of items in text, the itemDelimiter -- expect: "b,c" 3 ":"
  set the itemDelimiter = ","
  put the number of items in text                       -- expect: 2
end

on testWalking
  set text = "a,bb,,d, e f,g"
  set walked = ""
  repeat with i = 7 down to 1
    put "<" & item i of text & ">" after walked
  end repeat
  put walked                                            -- expect: "<><g>< e f><d><><bb><a>"
  set text = " a  bb c   d "
  put word 4 of text, word 3 of text, word 2 of text, word 1 of text -- expect: "d" "c" "bb" "a"
  put the number of words in text                       -- expect: 4
  put "e" after text
  put the number of words in text, word 5 of text       -- expect: 5 "e"
end

on testPutting
  set text = "red green blue"
  put "dark " before word 2 of text
  put "ish" after word 1 of text
  put "B" into char 1 of word 4 of text
  put text                                              -- expect: "redish dark green Blue"
  put "-" into word 2 to 3 of text
  put "!" into word 9 of text
  put text                                              -- expect: "redish - Blue!"
  set text = "ab"
  put "z" into char 5 of text
  put "x" into item 3 of text
  put text                                              -- expect: "ab  z,,x"
  set text = ""
  put "deep" into item 2 of line 3 of text
  put length(text), line 3 of text                      -- expect: 7 ",deep"
  set number = 1234
  put 9 into char 2 of number
  put number                                            -- expect: "1934"
end

on testDeleting
  set text = "abcdef"
  delete char 2 to 3 of text
  delete the last char of text
  delete char 9 of text
  put text                                              -- expect: "ade"
  set text = "one  two   three"
  delete word 2 of text
  put text                                              -- expect: "one  three"
  delete the last word of text
  put text                                              -- expect: "one  "
  set text = "a,b,c,d"
  delete item 2 of text
  delete the last item of text
  delete item 5 of text
  put text                                              -- expect: "a,c"
  set text = "a,b" & RETURN & "c,d" & RETURN & "e"
  delete item 2 of line 2 of text
  put line 2 of text, the number of lines in text       -- expect: "c" 3
  delete the last line of text
  delete line 1 of text
  put text                                              -- expect: "c"
end

on testTooLong
  set text = ""
  put "x" into item the maxInteger of text              -- expect error: String too long: one may have 64 MiB
end
