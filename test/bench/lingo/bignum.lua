local function multiply(a, b)
  local product = {}
  for i = 1, #a + #b do product[i] = 0 end
  for i = 1, #a do
    local carry = 0
    for j = 1, #b do
      local digit = product[i + j - 1] + a[i] * b[j] + carry
      product[i + j - 1] = digit % 10000
      carry = digit // 10000
    end
    product[i + #b] = carry
  end
  while #product > 1 and product[#product] == 0 do product[#product] = nil end
  return product
end

local function raise(base, exponent)
  local answer = {1}
  while exponent > 0 do
    if exponent & 1 == 1 then answer = multiply(answer, base) end
    exponent = exponent // 2
    if exponent > 0 then base = multiply(base, base) end
  end
  return answer
end

local function encipher(digits, size)
  local box, j, total = {}, 0, 0
  for i = 0, 255 do box[i + 1] = i end
  for n = 1, size do
    local i = (n & 255) + 1
    j = (j + box[i] + digits[n % #digits + 1]) & 255
    local held = box[i]
    box[i] = box[j + 1]
    box[j + 1] = held
    total = (total * 31 ~ box[((box[i] + held) & 255) + 1]) & 1048575
  end
  return total
end

local function play(rounds)
  local total = 0
  for n = 1, rounds do total = total ~ encipher(raise({7919, n}, 300), 40000) end
  return total
end

print(play(40))
