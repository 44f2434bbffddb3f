property ancestor, pCount

on new me
  ancestor = script("Animal").new()
  pCount = 0
  return me
end

on bump me
  pCount = pCount + 1
  return pCount
end
