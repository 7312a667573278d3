class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        best = [[None] * n for _ in range(m)]
        for i in range(m):
            for j in range(n):
                options = []
                if i > 0:
                    options.append(best[i - 1][j])
                if j > 0:
                    options.append(best[i][j - 1])
                lowest, health = max(options) if options else (0, 0)
                health += dungeon[i][j]
                best[i][j] = (min(lowest, health), health)
        return 1 - best[-1][-1][0]
