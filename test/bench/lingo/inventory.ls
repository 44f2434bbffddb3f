-- Dot syntax on lists and property lists: a party trades items at a shop.

on makeParty
  party = []
  repeat with i = 1 to 8
    party.add([#gold: 500, #stats: [#strength: 10 + i, #luck: i], #pack: [], #owned: [:]])
  end repeat
  return party
end

on makeShop
  kinds = [#sword, #shield, #potion, #scroll, #ring, #boots, #rope, #lamp, #map, #key, #gem, #food]
  shop = []
  repeat with i = 1 to kinds.count
    shop.add([#kind: kinds[i], #price: 5 + i * 3, #weight: 1 + i mod 4, #bonus: [i, i * 2, i * 3]])
  end repeat
  return shop
end

on weigh hero
  total = 0
  repeat with i = 1 to hero.pack.count
    total = total + hero.pack[i].weight
  end repeat
  return total
end

on trade hero, ware
  if hero.gold >= ware.price and weigh(hero) + ware.weight <= hero.stats.strength then
    hero.gold = hero.gold - ware.price
    hero.pack.append([#kind: ware.kind, #price: ware.price, #weight: ware.weight])
    if voidP(hero.owned[ware.kind]) then hero.owned[ware.kind] = 0
    hero.owned[ware.kind] = hero.owned[ware.kind] + 1
  else if hero.pack.count > 0 then
    sold = hero.pack[1]
    hero.pack.deleteAt(1)
    hero.gold = hero.gold + sold.price
    hero.owned[sold.kind] = hero.owned[sold.kind] - 1
  end if
  hero.stats.luck = (hero.stats.luck + ware.bonus[2]) mod 97
end

on play turns
  party = makeParty()
  shop = makeShop()
  seed = 1
  total = 0
  repeat with turn = 1 to turns
    repeat with hero in party
      seed = (seed * 75 + 74) mod 65537
      trade(hero, shop[seed mod shop.count + 1])
      total = (total + hero.gold + hero.stats.luck + hero.owned.count) mod 1000003
    end repeat
  end repeat
  return total
end

put play(60000)
