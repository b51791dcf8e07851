module Shop
using Dates
struct Cart
    items
end
function total(c::Cart)
    0
end
size(c) = 1
end
