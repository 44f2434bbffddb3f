-- Building and comparing strings, and counting under string keys.

on padded score
  digits = string(score)
  repeat while digits.length < 6
    digits = "0" & digits
  end repeat
  return digits
end

on play turns
  names = ["ada", "brom", "cleo", "dirk", "edda", "finn", "gwen"]
  verbs = ["takes", "drops", "opens", "lights", "reads"]
  things = ["the lamp", "a rusty key", "the old map", "a door", "the letter", "a coil of rope"]
  seen = [:]
  history = ""
  previous = ""
  total = 0
  repeat with n = 1 to turns
    topic = names[n mod 7 + 1] & "_" & n mod 40
    said = names[n mod 7 + 1] && verbs[n mod 5 + 1] && things[n mod 6 + 1] & ":" && padded(n mod 5000)
    if said contains "key" then total = total + 1
    if said starts "cleo" then total = total + 2
    if said > previous then total = total + 3
    if things[n mod 6 + 1] = "a door" then total = total + 4
    seen[topic] = seen[topic] + 1
    put said & RETURN after history
    if history.length > 2000 then history = ""
    previous = said
    total = (total + seen[topic] + history.length) mod 1000003
  end repeat
  return total
end

put play(250000)
