class Solution:
    def imageSmoother(self, img: List[List[int]]) -> List[List[int]]:
        h, w = len(img), len(img[0])

        def average(y, x):
            vals = [img[a][b]
                    for a in (y - 1, y, y + 1)
                    for b in (x - 1, x, x + 1)
                    if 0 <= a < h and 0 <= b < w]
            return sum(vals) // len(vals)

        for y in range(h):
            for x in range(w):
                img[y][x] = average(y, x)
        return img
