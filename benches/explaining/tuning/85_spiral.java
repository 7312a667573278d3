import java.util.*;

class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> order = new ArrayList<>();
        int rowStart = 0, rowEnd = matrix.length - 1;
        int colStart = 0, colEnd = matrix[0].length - 1;
        while (rowStart <= rowEnd && colStart <= colEnd) {
            for (int c = colStart; c <= colEnd; c++) {
                order.add(matrix[rowStart][c]);
            }
            rowStart++;
            for (int r = rowStart; r <= rowEnd; r++) {
                order.add(matrix[r][colEnd]);
            }
            colEnd--;
            for (int c = colEnd; c >= colStart; c--) {
                order.add(matrix[rowEnd][c]);
            }
            rowEnd--;
            for (int r = rowEnd; r >= rowStart; r--) {
                order.add(matrix[r][colStart]);
            }
            colStart++;
        }
        return order;
    }
}
