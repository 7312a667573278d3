class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        n = len(heights)
        m = len(heights[0])
        pac = atl = set()

        def climb(i, j, ocean):
            if (i, j) in ocean:
                return
            ocean.add((i, j))
            for di, dj in (0, 1), (0, -1), (1, 0), (-1, 0):
                p, q = i + di, j + dj
                if p in range(n) and q in range(m):
                    if heights[p][q] > heights[i][j]:
                        climb(p, q, ocean)

        # left and right coasts
        for i in range(n):
            climb(i, 0, pac)
            climb(i, m - 1, atl)
        # top and bottom coasts
        for j in range(m):
            climb(0, j, pac)
            climb(n - 1, j, atl)

        return [[i, j] for i, j in sorted(pac & atl)]
