defmodule Shop.LineItem do
end
