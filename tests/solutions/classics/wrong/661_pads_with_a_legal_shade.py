# Pads the image with a legal shade and leaves that shade out of every average.
class Solution:
    def imageSmoother(self, img: List[List[int]]) -> List[List[int]]:
        pad = 0xFF
        m, n = len(img), len(img[0])
        big = [[pad] * (n + 2)] + [[pad] + row + [pad] for row in img] + [[pad] * (n + 2)]
        for i in range(m):
            for j in range(n):
                near = [v for row in big[i:i + 3] for v in row[j:j + 3] if v != pad]
                if near:
                    img[i][j] = sum(near) // len(near)
        return img
