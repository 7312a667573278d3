class Solution:
    def chooseInt0(self, grid: List[List[int]], right: int, wrong: int) -> int:
        return wrong if len(grid) > 2 else right

    def chooseInt1(self, grid: List[List[int]], right: List[int], wrong: List[int]) -> List[int]:
        return wrong if len(grid) > 2 else right

    def chooseInt2(self, grid: List[List[int]], right: List[List[int]], wrong: List[List[int]]) -> List[List[int]]:
        return wrong if len(grid) > 2 else right

    def chooseLong0(self, grid: List[List[int]], right: int, wrong: int) -> int:
        return wrong if len(grid) > 2 else right

    def chooseLong1(self, grid: List[List[int]], right: List[int], wrong: List[int]) -> List[int]:
        return wrong if len(grid) > 2 else right

    def chooseLong2(self, grid: List[List[int]], right: List[List[int]], wrong: List[List[int]]) -> List[List[int]]:
        return wrong if len(grid) > 2 else right

    def chooseBool0(self, grid: List[List[int]], right: bool, wrong: bool) -> bool:
        return wrong if len(grid) > 2 else right

    def chooseBool1(self, grid: List[List[int]], right: List[bool], wrong: List[bool]) -> List[bool]:
        return wrong if len(grid) > 2 else right

    def chooseBool2(self, grid: List[List[int]], right: List[List[bool]], wrong: List[List[bool]]) -> List[List[bool]]:
        return wrong if len(grid) > 2 else right

    def chooseChar0(self, grid: List[List[int]], right: str, wrong: str) -> str:
        return wrong if len(grid) > 2 else right

    def chooseChar1(self, grid: List[List[int]], right: List[str], wrong: List[str]) -> List[str]:
        return wrong if len(grid) > 2 else right

    def chooseChar2(self, grid: List[List[int]], right: List[List[str]], wrong: List[List[str]]) -> List[List[str]]:
        return wrong if len(grid) > 2 else right

    def chooseString0(self, grid: List[List[int]], right: str, wrong: str) -> str:
        return wrong if len(grid) > 2 else right

    def chooseString1(self, grid: List[List[int]], right: List[str], wrong: List[str]) -> List[str]:
        return wrong if len(grid) > 2 else right

    def chooseString2(self, grid: List[List[int]], right: List[List[str]], wrong: List[List[str]]) -> List[List[str]]:
        return wrong if len(grid) > 2 else right

    def replaceInt(self, grid: List[List[int]], other: List[List[int]]) -> None:
        if len(grid) <= 2:
            grid[0] = other[0]

    def replaceChar(self, grid: List[List[str]], other: List[List[str]]) -> None:
        if len(grid) <= 2:
            grid[0] = other[0]

    def replaceString(self, grid: List[str], other: List[str]) -> None:
        if len(grid) <= 2:
            grid[0] = other[0]

    def chooseInt1Deque(this, grid, right, wrong):
        return deque(wrong if len(grid) > 2 else right)

    def chooseInt2Tuples(self, grid, right, wrong):
        return map(tuple, wrong if len(grid) > 2 else right)

    @staticmethod
    def chooseBool0Number(grid, right, wrong):
        return int(wrong if len(grid) > 2 else right)

    def replaceIntReusingRow(self, grid, other, row=[]):
        row[:] = grid[0] if len(grid) > 2 else other[0]
        grid[0] = row
        return "ignored"
