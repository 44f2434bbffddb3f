-- Shares out the sprite channels. Director 4 has 48, and draws the higher ones in front.

global kFirstPuppet, kLastScenery, kWaterChannel

property pNext -- The lowest channel that the scenery has not taken.

on birth me
  set pNext = kFirstPuppet
  return me
end

on claimChannels me
  repeat with channel = kFirstPuppet to kWaterChannel
    puppetSprite channel, TRUE
    hideSprite(channel)
  end repeat
  set pNext = kFirstPuppet
end

on releaseChannels me
  repeat with channel = kFirstPuppet to kWaterChannel
    puppetSprite channel, FALSE
  end repeat
end

-- Shows a picture in front of the scenery so far, and returns its channel.
on addScenery me, picture, x, y
  if pNext = kLastScenery + 1 then alert "This cave has too many pieces to show them all."
  set channel = min(pNext, kLastScenery)
  set pNext = pNext + 1
  showSprite(channel, picture, x, y)
  return channel
end
