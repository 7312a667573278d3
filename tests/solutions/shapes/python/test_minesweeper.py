import unittest

from minesweeper import Solution


class MinesweeperTest(unittest.TestCase):
    """Exercises def updateBoard(self, board, click)."""

    def test_updateBoard(self):
        self.assertEqual(Solution().updateBoard([["M"]], [0, 0]), [["X"]])
