import math
import sys

math.total = getattr(math, "total", 0)
rows, cols = map(int, input().split())
for _ in range(rows):
    row = sys.stdin.readline()
    for c in range(cols):
        if row[c] == "#" and (c < 1 or row[c - 1] != "#"):
            math.total += 1
print(math.total)
sys.exit(0)
