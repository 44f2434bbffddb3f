-- versions: 700 850
parser = new(xtra "xmlparser")
put parser.parseString("<a b='c'>d</a>") -- expect: <Void>
put parser.child[1].attributeValue["b"], parser.child[1].child[1].text -- expect: "c" "d"
filler = "x"
uses = "&e;"
repeat with i = 1 to 18
  filler = filler & filler
  if i <= 6 then uses = uses & uses
end repeat
parser.parseString("<!DOCTYPE a [<!ENTITY e '" & filler & "'>]><a>" & uses & "</a>")
put parser.getError() contains "amplification" -- expect: 1
put URLEncode("a b/" & RETURN) -- expect: "a+b%2F%0A"
