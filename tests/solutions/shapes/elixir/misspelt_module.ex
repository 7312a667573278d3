defmodule Puzzles.Border do
  def color_border(grid, _row, _col, _color), do: Enun.to_list(grid)
end
