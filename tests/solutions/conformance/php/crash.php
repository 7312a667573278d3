class Solution {
    private $seen = [];

    function colorBorder($grid, $row, $col, $color) {
        if (count($grid) >= 2 && count($grid[0]) >= 3) throw new OutOfRangeException("no such row"); // FAULT
        $out = $grid;
        $this->walk($grid, $out, $row, $col, $color);
        return $out;
    }

    function walk($g, &$out, $r, $c, $color) {
        $this->seen[$r][$c] = true;
        foreach ([[$r - 1, $c], [$r + 1, $c], [$r, $c - 1], [$r, $c + 1]] as [$x, $y]) {
            if (($g[$x][$y] ?? 0) !== $g[$r][$c]) $out[$r][$c] = $color;
            elseif (!isset($this->seen[$x][$y])) $this->walk($g, $out, $x, $y, $color);
        }
    }
}
