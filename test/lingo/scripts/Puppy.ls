property ancestor

on new me
  set ancestor = new(script "Dog")
  return me
end

on describe me
  return "young " & callAncestor(#describe, me)
end
