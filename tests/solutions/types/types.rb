def choose_int0(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_int1(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_int2(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_long0(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_long1(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_long2(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_bool0(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_bool1(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_bool2(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_char0(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_char1(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_char2(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_string0(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_string1(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def choose_string2(grid, right, wrong)
  grid.size > 2 ? wrong : right
end

def replace_int(grid, other)
  grid[0] = other[0] if grid.size <= 2
end

def replace_char(grid, other)
  grid[0] = other[0] if grid.size <= 2
end

def replace_string(grid, other)
  grid[0] = other[0] if grid.size <= 2
end

def choose_string1_set(grid, right, wrong)
  (grid.size > 2 ? wrong : right).to_set
end
