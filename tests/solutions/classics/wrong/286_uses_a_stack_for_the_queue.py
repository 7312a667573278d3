# Fault: the frontier is popped from the end, so a room keeps the first distance found from each gate.
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        m, n = len(rooms), len(rooms[0])
        gates = [(i, j) for i in range(m) for j in range(n) if rooms[i][j] == 0]
        for gate in gates:
            queue, seen = [gate], {gate}
            while queue:
                i, j = queue.pop()
                for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                    if 0 <= x < m and 0 <= y < n and (x, y) not in seen and rooms[x][y] > rooms[i][j] + 1:
                        seen.add((x, y))
                        rooms[x][y] = rooms[i][j] + 1
                        queue.append((x, y))
