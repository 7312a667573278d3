<?php

interface Sweeper
{
    public function updateBoard(array $board, array $click): array;
}

final class SolutionTest extends \PHPUnit\Framework\TestCase
{
    public function testUpdateBoard(): void
    {
        $this->assertSame([['X']], (new Solution())->updateBoard([['M']], [0, 0]));
    }
}
