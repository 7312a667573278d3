class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        m = len(heights)
        n = len(heights[0])
        pac, atl = set(), set()

        def climb(i, j, ocean, prev):
            if i < 0 or j < 0 or i >= m or j >= n or (i, j) in ocean:
                return
            if heights[i][j] <= prev:
                return
            ocean.add((i, j))
            for a, b in (1, 0), (-1, 0), (0, 1), (0, -1):
                climb(i + a, j + b, ocean, heights[i][j])

        # top and bottom
        for j in range(n):
            climb(0, j, pac, -1)
            climb(m - 1, j, atl, -1)
        # left and right
        for i in range(m):
            climb(i, 0, pac, -1)
            climb(i, m - 1, atl, -1)

        return [[i, j] for i, j in sorted(pac & atl)]
