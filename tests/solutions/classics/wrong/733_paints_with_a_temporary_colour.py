# Fault: the temporary colour is a legal one, so pixels that already have it are repainted.
TEMP = 0xBEEF


class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        old = image[sr][sc]
        stack = [(sr, sc)]
        while stack:
            r, c = stack.pop()
            if not (0 <= r < len(image) and 0 <= c < len(image[0])):
                continue
            if image[r][c] == TEMP or image[r][c] != old:
                continue
            image[r][c] = TEMP
            stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        return [[color if v == TEMP else v for v in row] for row in image]
