<?php
require_once __DIR__ . '/dirs.php';
class Solution {
    function colorBorder($grid, $row, $col, $color) {
        $old = $grid[$row][$col]; $out = $grid; $seen = ["$row,$col" => 1]; $todo = [[$row,$col]];
        while ($todo) {
            [$r,$c] = array_pop($todo);
            foreach (around($r,$c) as [$a,$b]) {
                if (($grid[$a][$b] ?? 0) != $old) $out[$r][$c] = $color;
                elseif (!isset($seen["$a,$b"])) { $seen["$a,$b"] = 1; $todo[] = [$a,$b]; }
            }
        }
        return $out;
    }
}
