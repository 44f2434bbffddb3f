-- Big numbers as lists of digits, and a stream cipher keyed by one, as online games log in.

on multiply a, b
  product = []
  product[a.count + b.count] = 0
  repeat with i = 1 to a.count
    carry = 0
    repeat with j = 1 to b.count
      digit = product[i + j - 1] + a[i] * b[j] + carry
      product[i + j - 1] = digit mod 10000
      carry = digit / 10000
    end repeat
    product[i + b.count] = carry
  end repeat
  repeat while product.count > 1 and product.getLast() = 0
    product.deleteAt(product.count)
  end repeat
  return product
end

on raise base, exponent
  answer = [1]
  repeat while exponent > 0
    if bitAnd(exponent, 1) then answer = multiply(answer, base)
    exponent = exponent / 2
    if exponent > 0 then base = multiply(base, base)
  end repeat
  return answer
end

on encipher digits, size
  box = []
  repeat with i = 0 to 255
    box.add(i)
  end repeat
  j = 0
  total = 0
  repeat with n = 1 to size
    i = bitAnd(n, 255) + 1
    j = bitAnd(j + box[i] + digits[n mod digits.count + 1], 255)
    held = box[i]
    box[i] = box[j + 1]
    box[j + 1] = held
    total = bitAnd(bitXor(total * 31, box[bitAnd(box[i] + held, 255) + 1]), 1048575)
  end repeat
  return total
end

on play rounds
  total = 0
  repeat with n = 1 to rounds
    total = bitXor(total, encipher(raise([7919, n], 300), 40000))
  end repeat
  return total
end

put play(40)
