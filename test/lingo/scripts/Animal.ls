property legCount

on new me, legs
  set legCount = legs
  return me
end

on birth me, legs
  set legCount = legs
  return me
end

on describe me
  return "animal on" && legCount && "legs"
end

on greet me
  return "I am a " & describe(me)
end
