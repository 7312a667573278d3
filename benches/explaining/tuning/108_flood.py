class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        previous = image[sr][sc]
        self.paint(image, sr, sc, previous, color)
        return image

    def paint(self, image, r, c, previous, color):
        image[r][c] = color
        if r > 0 and image[r - 1][c] == previous:
            self.paint(image, r - 1, c, previous, color)
        if r + 1 < len(image) and image[r + 1][c] == previous:
            self.paint(image, r + 1, c, previous, color)
        if c > 0 and image[r][c - 1] == previous:
            self.paint(image, r, c - 1, previous, color)
        if c + 1 < len(image[0]) and image[r][c + 1] == previous:
            self.paint(image, r, c + 1, previous, color)
