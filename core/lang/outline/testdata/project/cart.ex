defmodule Shop.Cart do
  alias Shop.LineItem
  def total(cart) when is_list(cart), do: 0
  defp empty, do: []
end
