from functools import lru_cache


class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        last_r = len(dungeon) - 1
        last_c = len(dungeon[0]) - 1

        @lru_cache(maxsize=None)
        def need(r, c):
            if r > last_r or c > last_c:
                return float("inf")
            if r == last_r and c == last_c:
                return max(1, -dungeon[r][c])
            after = min(need(r + 1, c), need(r, c + 1))
            return max(0, after - dungeon[r][c])

        for r in range(last_r, -1, -1):
            for c in range(last_c, -1, -1):
                need(r, c)
        return need(0, 0)
