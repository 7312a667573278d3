# Fault: the component is marked by adding 1000, and the border test takes a real colour 1000 for a mark.
# Shown by: [[1,1000,1],[1,1,1],[1,1,1]] @1,1 paint 3.
class Solution:
    def colorBorder(self, g, row, col, color):
        m, n, base = len(g), len(g[0]), g[row][col]
        part, stack = [], [(row, col)]
        while stack:
            i, j = stack.pop()
            if 0 <= i < m and 0 <= j < n and g[i][j] == base:
                g[i][j] += 1000
                part.append((i, j))
                stack += (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)
        inner = [0 < i < m - 1 and 0 < j < n - 1 and min(g[i - 1][j], g[i + 1][j], g[i][j - 1], g[i][j + 1]) >= 1000
                 for i, j in part]
        for (i, j), keep in zip(part, inner):
            g[i][j] = base if keep else color
        return g
