ExUnit.start()

defmodule LeetCode.Minesweeper do
  @moduledoc "Plain lists, and nothing else."
  alias LeetCode.Lists

  def update_board(board, [r, c] = click) when is_list(click), do: update_board(board, r, c)
  def hidden?(cell), do: cell == ?E
  def update_board(board, {r, c}), do: update_board(board, r, c)

  defp update_board(board, r, c) do
    if Lists.at(board, r, c) == ?M, do: Lists.put(board, r, c, ?X), else: dig({r, c}, board)
  end

  defp dig({r, c}, board) do
    near = for x <- (r - 1)..(r + 1), y <- (c - 1)..(c + 1), x >= 0, y >= 0, do: {x, y}
    mines = Enum.count(near, fn {x, y} -> Lists.at(board, x, y) == ?M end)

    cond do
      not hidden?(Lists.at(board, r, c)) -> board
      mines > 0 -> Lists.put(board, r, c, ?0 + mines)
      true -> Enum.reduce(near, Lists.put(board, r, c, ?B), &dig/2)
    end
  end
end

defmodule LeetCode.MinesweeperTest do
  use ExUnit.Case

  test "a mine" do
    assert LeetCode.Minesweeper.update_board([[?M]], [0, 0]) == [[?X]]
  end
end

IO.inspect(LeetCode.Minesweeper.update_board(:nothing, [0, 0]))
