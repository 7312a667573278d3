# Fault: each cell keeps only the path with the best low point, though a healthier one may win later.
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        best = [[None] * n for _ in range(m)]
        for i in range(m):
            for j in range(n):
                before = []
                if i:
                    before.append(best[i - 1][j])
                if j:
                    before.append(best[i][j - 1])
                v = dungeon[i][j]
                best[i][j] = max((min(low, hp + v), hp + v) for low, hp in before or [(0, 0)])
        return 1 - best[-1][-1][0]
