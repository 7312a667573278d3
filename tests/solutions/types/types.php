<?php

class Solution {
    function chooseInt0($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseInt1($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseInt2($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseLong0($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseLong1($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseLong2($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseBool0($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseBool1($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseBool2($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseChar0($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseChar1($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseChar2($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseString0($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseString1($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }
    function chooseString2($grid, $right, $wrong) { return count($grid) > 2 ? $wrong : $right; }

    function replaceInt(&$grid, $other) { if (count($grid) <= 2) $grid[0] = $other[0]; }
    function replaceChar(&$grid, $other) { if (count($grid) <= 2) $grid[0] = $other[0]; }
    function replaceString(&$grid, $other) { if (count($grid) <= 2) $grid[0] = $other[0]; }

    function chooseInt0Floored(array &$grid, int $right, int $wrong): float { return floor(count($grid) > 2 ? $wrong : $right); }

    function chooseString1WithGaps($grid, $right, $wrong) {
        return array_filter([null, ...(count($grid) > 2 ? $wrong : $right)], 'is_string');
    }
}
