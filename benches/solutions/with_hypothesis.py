"""The same solution on 4x4 boards that Hypothesis draws. Prints the cases per second."""

import time

from hypothesis import given, settings, strategies
from reveal import Solution

CASES = 3000
INDEX = strategies.integers(0, 3)
ROW = strategies.lists(strategies.sampled_from("EM"), min_size=4, max_size=4)


@settings(max_examples=CASES, database=None, deadline=None, derandomize=True)
@given(strategies.lists(ROW, min_size=4, max_size=4), INDEX, INDEX)
def reveals_the_click(board: list[list[str]], row: int, col: int) -> None:
    assert Solution().updateBoard(board, [row, col])[row][col] not in "EM"


start = time.perf_counter()
reveals_the_click()
print(CASES / (time.perf_counter() - start))
