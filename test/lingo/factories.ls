-- versions: 310mac 404
set tally = Counter(mNew, 10)
tally(mAdd, 5)
put tally(mTotal), objectP(tally)                       -- expect: 15 1
tally(mPerform, #mAdd, 2)
put tally(mTotal), tally(mName)                         -- expect: 17 "Counter"
tally(mPut, 3, "third")
put tally(mGet, 3)                                      -- expect: "third"
put tally(mRespondsTo, #mAdd) <> 0, tally(mRespondsTo, #mFly) -- expect: 1 0
put tally(mDoubleByText)                                -- expect: 34
put objectP(factory("Counter"))                         -- expect: 1
useByText Counter(mNew, 1)                              -- expect: 1
tally(mDispose)
put objectP(tally)                                      -- expect: 0

on useByText other
  do "put other(mTotal)"
end

factory Counter
method mNew start
  instance total
  set total = start
method mAdd amount
  set total = total + amount
method mTotal
  return total
method mDoubleByText
  do "me(mAdd, total)"
  return total
