local util = require("lib.util")
function Cart:total() return 0 end
local empty = function() end
