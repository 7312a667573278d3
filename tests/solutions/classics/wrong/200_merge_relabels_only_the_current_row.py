# Fault: a merge relabels the current row but leaves the old label in the rest of the row above.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        n = len(grid[0])
        above = [0] * n
        count = label = 0
        for row in grid:
            cur = [0] * n
            for j in range(n):
                if row[j] != '1':
                    continue
                up, left = above[j], cur[j - 1] if j else 0
                if not up and not left:
                    label += 1
                    count += 1
                    cur[j] = label
                    continue
                if up and left and up != left:
                    count -= 1
                    cur = [up if x == left else x for x in cur]
                cur[j] = up or left
            above = cur
        return count
