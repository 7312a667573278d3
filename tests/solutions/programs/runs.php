<?php
$total ??= 0;
fscanf(STDIN, "%d %d", $rows, $cols);
for ($r = 0; $r < $rows; $r++) {
    $row = fgets(STDIN);
    for ($c = 0; $c < $cols; $c++) {
        if ($row[$c] == '#' && ($c < 1 || $row[$c - 1] != '#')) $total++;
    }
}
echo $total, PHP_EOL;
exit(0);
