class Solution {

    /**
     * @param String[][] $board
     * @param Integer[] $click
     * @return String[][]
     */
    function updateBoard($board, $click) {
        if ($board[$click[0]][$click[1]] === 'M') $board[$click[0]][$click[1]] = 'X';
        else $this->dig($board, $click[0], $click[1]);
        return $board;
    }

    function dig(&$b, $r, $c) {
        $mines = 0;
        for ($x = $r - 1; $x <= $r + 1; $x++)
            for ($y = $c - 1; $y <= $c + 1; $y++)
                if (($b[$x][$y] ?? '') === 'M') $mines++;
        $b[$r][$c] = $mines ? (string) $mines : 'B';
        if ($mines) return;
        for ($x = $r - 1; $x <= $r + 1; $x++)
            for ($y = $c - 1; $y <= $c + 1; $y++)
                if (($b[$x][$y] ?? '') === 'E' && ($x == $r || $y == $c)) $this->dig($b, $x, $y);
    }
}

// Accepted.
class Solution {

    /**
     * @param String[][] $board
     * @param Integer[] $click
     * @return String[][]
     */
    function updateBoard($board, $click) {
        if ($board[$click[0]][$click[1]] === 'M') $board[$click[0]][$click[1]] = 'X';
        else $this->dig($board, $click[0], $click[1]);
        return $board;
    }

    function dig(&$b, $r, $c) {
        $mines = 0;
        for ($x = $r - 1; $x <= $r + 1; $x++)
            for ($y = $c - 1; $y <= $c + 1; $y++)
                if (($b[$x][$y] ?? '') === 'M') $mines++;
        $b[$r][$c] = $mines ? (string) $mines : 'B';
        if ($mines) return;
        for ($x = $r - 1; $x <= $r + 1; $x++)
            for ($y = $c - 1; $y <= $c + 1; $y++)
                if (($b[$x][$y] ?? '') === 'E') $this->dig($b, $x, $y);
    }
}
