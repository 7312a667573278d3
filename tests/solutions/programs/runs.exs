defmodule Runs do
  def count(row) do
    Enum.count(0..(byte_size(row) - 1), fn c ->
      String.at(row, c) == "#" and (c < 1 or String.at(row, c - 1) != "#")
    end)
  end
end

:ets.new(:seen, [:named_table])
[_ | rows] = IO.read(:stdio, :eof) |> String.split("\n", trim: true)
rows |> Enum.map(&Runs.count/1) |> Enum.sum() |> IO.puts()
