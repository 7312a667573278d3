defmodule Place do
  defstruct [:row, :col]
  def pair(%Place{row: row, col: col}), do: {row, col}
end
