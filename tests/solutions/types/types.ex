defmodule Solution do
  def choose_int0(grid, right, wrong) when is_integer(right), do: choose(grid, right, wrong)
  def choose_int1(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_int2(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_long0(grid, right, wrong) when is_integer(right), do: choose(grid, right, wrong)
  def choose_long1(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_long2(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_bool0?(grid, right, wrong) when is_boolean(right), do: choose(grid, right, wrong)
  def choose_bool1(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_bool2(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_char0(grid, right, wrong) when is_integer(right), do: choose(grid, right, wrong)
  def choose_char1(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_char2(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_string0(grid, right, wrong) when is_binary(right), do: choose(grid, right, wrong)
  def choose_string1(grid, right, wrong), do: choose(grid, right, wrong)
  def choose_string2(grid, right, wrong), do: choose(grid, right, wrong)

  def replace_int(grid, other), do: replace(grid, other)
  def replace_char(grid, other), do: replace(grid, other)
  def replace_string(grid, other), do: replace(grid, other)

  defp choose(grid, right, wrong), do: if(length(grid) > 2, do: wrong, else: right)
  defp replace(grid, other), do: choose(grid, [hd(other) | tl(grid)], grid)
end
