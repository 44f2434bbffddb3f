global gThings

on startMovie
  picture = new(#bitmap)
  picture.image = image(4, 4, 32)
  picture.image.fill(picture.image.rect, rgb(1, 2, 3))
  words = new(#text)
  words.text = "kept words"
  words.word[2].fontStyle = [#bold]
  outline = new(#vectorShape)
  outline.addVertex(1, point(3, 4))
  parser = new(xtra "XmlParser")
  parser.parseString("<a b='c'/>")
  gThings = [#picture: picture.image, #words: words, #outline: outline, #parser: parser]
  gThings[#day] = date(2001, 2, 3)
  gThings[#request] = getNetText("missing.txt")
  sprite(2).member = picture
  sprite(2).locZ = 200
  timeout("report").new(1050, #report)
end

on report
  put gThings.picture.getPixel(1, 1), gThings.words.word[2].fontStyle, gThings.day
  put gThings.outline.vertexList.count, gThings.parser.child[1].attributeValue[1]
  put netDone(gThings.request), sprite(2).locZ, sprite(100).total
  timeout("report").forget()
end
