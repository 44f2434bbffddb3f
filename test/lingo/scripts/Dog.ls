property ancestor, tricks

on new me
  set ancestor = new(script "Animal", 4)
  set tricks = []
  return me
end

on describe me
  return "dog, an " & callAncestor(#describe, me)
end

on learn me, trick
  append tricks, trick
  return count(tricks)
end

on leave me, pack
  deleteOne pack, me
end
