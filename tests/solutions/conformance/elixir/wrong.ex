defmodule Solution do
  @spec update_board(board :: [[char]], click :: [integer]) :: [[char]]
  def update_board(board, [row, col]) do
    cells = for {line, r} <- Enum.with_index(board), {cell, c} <- Enum.with_index(line), into: %{}, do: {{r, c}, cell}
    cells = if cells[{row, col}] == ?M, do: %{cells | {row, col} => ?X}, else: dig({row, col}, cells)
    for {line, r} <- Enum.with_index(board), do: for(c <- 0..(length(line) - 1), do: cells[{r, c}])
  end

  defp dig({r, c} = at, cells) when :erlang.map_get(at, cells) == ?E do
    near = for x <- [r - 1, r, r + 1], y <- [c - 1, c, c + 1], do: {x, y}

    case Enum.count(near, &(Map.get(cells, &1) == ?M)) do
      0 -> Enum.reduce(Enum.filter(near, fn {x, y} -> x == r or y == c end), %{cells | at => ?B}, &dig/2)
      mines -> %{cells | at => ?0 + mines}
    end
  end

  defp dig(_, cells), do: cells
end
