import java.util.Arrays;

class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int lo = 0, hi = matrix.length - 1;
        int candidate = -1;
        while (lo <= hi) {
            int mid = lo + (hi - lo) / 2;
            if (matrix[mid][0] <= target) {
                candidate = mid;
                lo = mid + 1;
            } else {
                hi = mid - 1;
            }
        }
        if (candidate == -1) {
            return false;
        }
        return Arrays.binarySearch(matrix[candidate], target) >= 0;
    }
}
