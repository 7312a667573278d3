defmodule Puzzles.Border do
  def color_border(grid, row, col, color), do: Puzzles.Flood.outline(grid, {row, col}, color)
end
