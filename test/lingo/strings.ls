-- versions: 310mac 404 600 850 1150
put "a" & "b" && "c"                                    -- expect: "ab c"
put 1 & 2.5 & #three & unset                            -- expect: "12.5000three"
put length("Macro" & "media"), length(EMPTY), length(1234) -- expect: 10 0 4
put chars("Macromedia", 6, 6), chars("Macromedia", 6, 20) -- expect: "m" "media"
put chars("Macromedia", -1, 2), chars("abc", 3, 2), chars("abc", 1, 0) -- expect: "Ma" "" ""
put offset("MEDIA", "Macromedia"), offset("x", "abc"), offset("", "abc") -- expect: 6 0 0
put offset("aab", "aaab")                               -- expect: 2
put charToNum("A"), charToNum(EMPTY), numToChar(66)     -- expect: 65 0 "B"
put charToNum(RETURN), charToNum(TAB), charToNum(QUOTE) -- expect: 13 9 34
put charToNum(BACKSPACE), charToNum(ENTER)              -- expect: 8 3
put length("a" & numToChar(0) & "b")                    -- expect: 3
put string(12), string(2.0 + 2.5), string(#red), string(unset) -- expect: "12" "4.5000" "red" ""
put stringP("a"), integerP(1), floatP(1.0), symbolP(#a), voidP(unset) -- expect: 1 1 1 1 1
put stringP(#a), integerP(1.0), floatP(1), symbolP("a"), voidP(0) -- expect: 0 0 0 0 0
put objectP(1), objectP("a"), pictureP(1)               -- expect: 0 0 0

put "b" into text
put "c" after text
put "a" before text
set copy = text
put "d" after text
put "e" after copy
put text, copy                                          -- expect: "abcd" "abce"

put framesToHMS(2710, 30, FALSE, FALSE)                 -- expect: " 00:01:30.10 "
put framesToHMS(-123456, 30, FALSE, TRUE)               -- expect: "-01:08:35.20 "
put framesToHMS(1800, 30, TRUE, FALSE)                  -- expect: " 00:01:00.02d"
put framesToHMS(17982, 30, TRUE, FALSE)                 -- expect: " 00:10:00.00d"
put HMStoFrames(" 00:01:30.10 ", 30, FALSE, FALSE)      -- expect: 2710
put HMStoFrames("-01:08:35.20", 30, FALSE, TRUE)        -- expect: -123456
put HMStoFrames("35", 30, FALSE, FALSE)                 -- expect: 1050
put HMStoFrames(" 00:01:00.02d", 30, FALSE, FALSE)      -- expect: 1800
