# Links the upper cell's parent rather than its root, so the rest of its set misses the merge.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        parent = {}

        def find(p):
            while parent[p] != p:
                p = parent[p]
            return p

        for r, row in enumerate(grid):
            for c, v in enumerate(row):
                if not v:
                    continue
                up, left = (r - 1, c), (r, c - 1)
                if left in parent:
                    parent[r, c] = find(left)
                    if up in parent:
                        parent[parent[up]] = find(left)
                elif up in parent:
                    parent[r, c] = find(up)
                else:
                    parent[r, c] = (r, c)
        return max(Counter(find(p) for p in parent).values(), default=0)
