# Fills with a temporary colour that the image may already hold.
class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        temp = (1 << 16) - 1
        old = image[sr][sc]
        image[sr][sc] = temp
        stack = [(sr, sc)] if old != temp else []
        while stack:
            r, c = stack.pop()
            for x, y in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= x < len(image) and 0 <= y < len(image[0]) and image[x][y] == old:
                    image[x][y] = temp
                    stack.append((x, y))
        return [[color if v == temp else v for v in row] for row in image]
