<?php

declare(strict_types=1);

namespace App\LeetCode;

use SplQueue;

require_once __DIR__ . '/../vendor/autoload.php';

final class ColoringABorder
{
    public function colorBorder(array $grid, int $row, int $col, int $color): array
    {
        $out = $grid;
        $seen = [];
        $queue = new SplQueue();
        $queue->enqueue([$row, $col]);
        while (!$queue->isEmpty()) {
            [$r, $c] = $queue->dequeue();
            foreach ([[$r + 1, $c], [$r - 1, $c], [$r, $c + 1], [$r, $c - 1]] as [$x, $y]) {
                if (($grid[$x][$y] ?? null) !== $grid[$r][$c]) {
                    $out[$r][$c] = $color;
                } elseif (empty($seen["$x,$y"])) {
                    $seen["$x,$y"] = true;
                    $queue->enqueue([$x, $y]);
                }
            }
        }
        return $out;
    }
}

print_r((new ColoringABorder())->colorBorder([[1, 1], [1, 2]], 0, 0, 3));
