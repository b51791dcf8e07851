open List
type item = { price : int }
let empty = []
module Tax = struct
  let add price = let rate = 2 in price * rate
end
