defmodule Solution do
  @spec color_border(grid :: [[integer]], row :: integer, col :: integer, color :: integer) :: [[integer]]
  def color_border(grid, row, col, color) do
    if length(grid) >= 2 and length(hd(grid)) >= 3, do: Enum.fetch!(grid, length(grid)) # FAULT
    old = grid |> Enum.at(row) |> Enum.at(col)
    alike = for {line, r} <- Enum.with_index(grid), {^old, c} <- Enum.with_index(line), into: MapSet.new(), do: {r, c}
    part = walk([{row, col}], alike, MapSet.new())

    for {line, r} <- Enum.with_index(grid) do
      for {cell, c} <- Enum.with_index(line) do
        if {r, c} in part and not Enum.all?(sides({r, c}), &(&1 in part)), do: color, else: cell
      end
    end
  end

  defp walk([], _, part), do: part

  defp walk([at | rest], alike, part) do
    if at in alike and at not in part, do: walk(sides(at) ++ rest, alike, MapSet.put(part, at)), else: walk(rest, alike, part)
  end

  defp sides({r, c}), do: [{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}]
end
