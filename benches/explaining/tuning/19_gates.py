class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2147483647
        height = len(rooms)
        width = len(rooms[0])
        queue = collections.deque(
            (r, c) for r in range(height) for c in range(width) if rooms[r][c] == 0
        )
        done = set(queue)
        while queue:
            r, c = queue.pop()
            for nr, nc in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
                if not (0 <= nr < height and 0 <= nc < width):
                    continue
                if (nr, nc) in done:
                    continue
                done.add((nr, nc))
                rooms[nr][nc] = min(EMPTY, rooms[r][c] + 1)
                queue.append((nr, nc))
