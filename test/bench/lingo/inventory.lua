local function makeParty()
  local party = {}
  for i = 1, 8 do
    party[i] = {gold = 500, stats = {strength = 10 + i, luck = i}, pack = {}, owned = {}, kinds = 0}
  end
  return party
end

local function makeShop()
  local kinds = {"sword", "shield", "potion", "scroll", "ring", "boots", "rope", "lamp", "map",
                 "key", "gem", "food"}
  local shop = {}
  for i = 1, #kinds do
    shop[i] = {kind = kinds[i], price = 5 + i * 3, weight = 1 + i % 4, bonus = {i, i * 2, i * 3}}
  end
  return shop
end

local function weigh(hero)
  local total = 0
  for i = 1, #hero.pack do total = total + hero.pack[i].weight end
  return total
end

local function trade(hero, ware)
  if hero.gold >= ware.price and weigh(hero) + ware.weight <= hero.stats.strength then
    hero.gold = hero.gold - ware.price
    hero.pack[#hero.pack + 1] = {kind = ware.kind, price = ware.price, weight = ware.weight}
    if hero.owned[ware.kind] == nil then
      hero.owned[ware.kind] = 0
      hero.kinds = hero.kinds + 1
    end
    hero.owned[ware.kind] = hero.owned[ware.kind] + 1
  elseif #hero.pack > 0 then
    local sold = table.remove(hero.pack, 1)
    hero.gold = hero.gold + sold.price
    hero.owned[sold.kind] = hero.owned[sold.kind] - 1
  end
  hero.stats.luck = (hero.stats.luck + ware.bonus[2]) % 97
end

local function play(turns)
  local party, shop, seed, total = makeParty(), makeShop(), 1, 0
  for _ = 1, turns do
    for _, hero in ipairs(party) do
      seed = (seed * 75 + 74) % 65537
      trade(hero, shop[seed % #shop + 1])
      total = (total + hero.gold + hero.stats.luck + hero.kinds) % 1000003
    end
  end
  return total
end

print(play(60000))
