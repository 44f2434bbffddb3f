-- Director 4 cannot ask whether a key is down, so this follows keyDown and keyUp.

property pBindings -- The key codes of each action.
property pHeld     -- The codes of the keys that are down.
property pPressed  -- Those that went down in this frame, even if they are up again.

on birth me
  -- The arrows, with Space and Return as well for a jump, and R.
  set pBindings = [#left: [123], #right: [124], #down: [125], #up: [126]]
  addProp(pBindings, #jump, [126, 49, 36])
  addProp(pBindings, #retry, [15])
  set pHeld = []
  set pPressed = []
  return me
end

on noteKeyDown me, code
  -- A held key repeats its keyDown.
  if getPos(pHeld, code) then exit
  add(pHeld, code)
  add(pPressed, code)
end

on noteKeyUp me, code
  set place = getPos(pHeld, code)
  if place then deleteAt(pHeld, place)
end

on forgetPresses me
  set pPressed = []
end

on isHeld me, action
  return hasKeyFor(me, pHeld, action)
end

on wasPressed me, action
  return hasKeyFor(me, pPressed, action)
end

on anyWasPressed me
  return count(pPressed) > 0
end

-- -1, 0 or 1, for a pair of opposite keys.
on heldDirection me, backward, forward
  return isHeld(me, forward) - isHeld(me, backward)
end

on hasKeyFor me, codes, action
  repeat with code in getProp(pBindings, action)
    if getPos(codes, code) then return TRUE
  end repeat
  return FALSE
end
