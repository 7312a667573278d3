from typing import List


class Solution:
    def imageSmoother(self, img: List[List[int]]) -> List[List[int]]:
        def blur(line):
            smoothed = []
            for k in range(len(line)):
                window = line[max(0, k - 1):k + 2]
                smoothed.append(sum(window) // len(window))
            return smoothed

        # A box filter is separable
        horizontal = [blur(row) for row in img]
        vertical = [blur(column) for column in zip(*horizontal)]
        return [list(row) for row in zip(*vertical)]
