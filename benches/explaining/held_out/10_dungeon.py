class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])

        @lru_cache(None)
        def best(i, j):
            if i >= m or j >= n:
                return float('-inf')
            if (i, j) == (m - 1, n - 1):
                return dungeon[i][j]
            down = best(i + 1, j)
            right = best(i, j + 1)
            return dungeon[i][j] + max(down, right)

        total = best(0, 0)
        if total >= 0:
            return 1
        return 1 - total
