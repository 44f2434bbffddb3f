-- versions: 1100 1200mac
text = "żółw 日本語 🐢"
put length(text), text.word.count                       -- expect: 10 3
put text.char[2..4], text.char[7], the last char of text -- expect: "ółw" "本" "🐢"
put charToNum("日"), numToChar(26412), numToChar(128034) -- expect: 26085 "本" "🐢"
put offset("本", text), chars(text, 6, 7)                -- expect: 7 "日本"
put "Привет" = "пРИВЕТ", "é" = "É", "é" = "e"           -- expect: 1 1 0
the itemDelimiter = "•-"
put "a•b•c".item[2], "a•b•c".item.count                 -- expect: "b" 3
delete char 1 to 5 of text
put "!" into char 2 of text
put text                                                -- expect: "日!語 🐢"
reversed = ""
repeat with i = text.length down to 1
  put text.char[i] after reversed
end repeat
put reversed                                            -- expect: "🐢 語!日"
