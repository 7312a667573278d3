defmodule LeetCode.Lists do
  def at(rows, r, c), do: rows |> Enum.at(r, []) |> Enum.at(c)
  def put(rows, r, c, value), do: List.update_at(rows, r, &List.replace_at(&1, c, value))
end
