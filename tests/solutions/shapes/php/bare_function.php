<?php
function updateBoard($board, $click) {
    if ($board[$click[0]][$click[1]] == "M") $board[$click[0]][$click[1]] = "X";
    $stack = array($click);
    while ($stack) {
        list($r, $c) = array_pop($stack);
        if ($board[$r][$c] != "E") continue;
        $ring = array();
        $mines = 0;
        foreach (range($r - 1, $r + 1) as $x) foreach (range($c - 1, $c + 1) as $y) {
            if (!isset($board[$x][$y])) continue;
            $ring[] = array($x, $y);
            if ($board[$x][$y] == "M") $mines++;
        }
        $board[$r][$c] = $mines ? "$mines" : "B";
        if (!$mines) array_push($stack, ...$ring);
    }
    return $board;
}

var_dump(updateBoard(array(array("E")), array(0, 0)));
?>
