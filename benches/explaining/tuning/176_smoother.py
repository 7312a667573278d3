class Solution:
    def imageSmoother(self, img: List[List[int]]) -> List[List[int]]:
        answer = []
        for y in range(len(img)):
            new_row = []
            for x in range(len(img[0])):
                values = []
                for yy in [y - 1, y, y + 1]:
                    for xx in [x - 1, x, x + 1]:
                        if yy < len(img) and xx < len(img[0]):
                            values.append(img[yy][xx])
                new_row.append(round(sum(values) / len(values)))
            answer.append(new_row)
        return answer
