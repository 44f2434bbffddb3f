-- versions: 700 850
parser = new(xtra "xmlparser")
put parser.parseString("<a b='c'>d</a>") -- expect: <Void>
put parser.child[1].attributeValue["b"], parser.child[1].child[1].text -- expect: "c" "d"
put URLEncode("a b/" & RETURN) -- expect: "a+b%2F%0A"
