-- versions: 500 700 850
on kind thing
  case thing of
    1, 2: return "small"
    "three", #four:
      return "named"
    otherwise
      case TRUE of
        (thing > 100): return "large"
      end case
  end case
  return "other"
end

put kind(2), kind("THREE"), kind(#four), kind(500), kind(50) -- expect: "small" "named" "named" "large" "other"
repeat with i = 1 to 4
  case i of
    1: next repeat
    3: exit repeat
    otherwise: put i                                    -- expect: 2
  end case
end repeat
