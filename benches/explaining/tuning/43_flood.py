class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        start_color = image[sr][sc]
        self.paint(image, sr, sc, start_color, color)
        return image

    def paint(self, image, r, c, old, new):
        if r < 0 or r >= len(image):
            return
        if c < 0 or c >= len(image[0]):
            return
        if image[r][c] != old:
            return
        image[r][c] = new
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            self.paint(image, r + dr, c + dc, old, new)
