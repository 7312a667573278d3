rows, cols = map(int, input().split())
land = {(r, c) for r in range(rows) for c, cell in enumerate(input()) if cell == "1"}
islands = 0
while land:
    islands += 1
    waiting = [land.pop()]
    while waiting:
        r, c = waiting.pop()
        near = land & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
        land -= near
        waiting += near
print(islands)
