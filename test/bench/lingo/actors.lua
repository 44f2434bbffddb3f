local function class(parent)
  local made = setmetatable({}, parent)
  made.__index = made
  return made
end

local Actor = class()
function Actor.new(kind, seed)
  return setmetatable({x = seed * 7, y = seed * 3, health = 100}, kind)
end
function Actor:moveBy(across, down)
  self.x = (self.x + across) % 640
  self.y = (self.y + down) % 480
end
function Actor:hurt(amount) self.health = self.health - amount end
function Actor:isDead() return self.health <= 0 end
function Actor:worth() return self.health + self.y end

local Walker = class(Actor)
function Walker.new(kind, seed)
  local self = Actor.new(kind, seed)
  self.pace = seed % 5 + 1
  return self
end
function Walker:advance() self:moveBy(self.pace, 0) end

local Flyer = class(Actor)
function Flyer.new(kind, seed)
  local self = Actor.new(kind, seed)
  self.lift = seed % 3
  return self
end
function Flyer:advance(tick)
  self.lift = (self.lift + tick) % 4
  self:moveBy(2, self.lift)
end
function Flyer:hurt(amount) Actor.hurt(self, amount * 2) end

local Boss = class(Walker)
function Boss.new(kind, seed)
  local self = Walker.new(kind, seed)
  self.rage = 0
  return self
end
function Boss:advance(tick)
  Walker.advance(self, tick)
  if self.health < 50 then self.rage = self.rage + 1 end
end
function Boss:worth() return Walker.worth(self) + self.rage * self.pace end

local Turret = class(Actor)
function Turret.new(kind, seed)
  local self = Actor.new(kind, seed)
  self.angle = seed
  return self
end
function Turret:advance() self.angle = (self.angle + self.x) % 360 end
function Turret:worth() return self.angle end

local function play(frames)
  local classes, actors, total = {Walker, Flyer, Boss, Turret}, {}, 0
  for i = 1, 40 do actors[i] = classes[i % 4 + 1]:new(i) end
  for n = 1, frames do
    for _, actor in ipairs(actors) do actor:advance(n) end
    for _, actor in ipairs(actors) do
      actor:hurt(n % 3)
      if actor:isDead() then actor.health = 100 end
      total = (total + actor:worth() + actor.x) % 1000003
    end
    local i = n % 40 + 1
    actors[i] = classes[i % 4 + 1]:new(n % 50)
  end
  return total
end

print(play(15000))
