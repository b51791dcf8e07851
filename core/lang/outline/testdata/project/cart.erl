-module(cart).
-include("cart.hrl").
-type id() :: integer().
total([]) -> 0.
