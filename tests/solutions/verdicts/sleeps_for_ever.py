import time


class Solution:
    def colorBorder(self, grid, row, col, color):
        while True:
            time.sleep(60)
