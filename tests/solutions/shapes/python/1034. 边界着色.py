# 思路：广度优先搜索，先复制网格，再给边界着色
class Solution:
    def colorBorder(self, grid: List[List[int]], row: int, col: int, color: int) -> List[List[int]]:
        答案 = deepcopy(grid)
        队列 = deque([(row, col)])
        seen = collections.defaultdict(bool)
        while 队列:
            i, j = 队列.popleft()
            for a, b in pairwise((-1, 0, 1, 0, -1)):
                x, y = i + a, j + b
                if not (0 <= x < len(grid) and 0 <= y < len(grid[0])) or grid[x][y] != grid[i][j]:
                    答案[i][j] = color  # 在边界上
                elif not seen[x, y]:
                    seen[x, y] = True
                    队列.append((x, y))
        return 答案
