class Solution {
    public int maximalRectangle(char[][] matrix) {
        int[] heights = new int[matrix[0].length];
        int maxArea = 0;
        for (char[] row : matrix) {
            for (int j = 0; j < row.length; j++) {
                heights[j] = row[j] == '1' ? heights[j] + 1 : 0;
            }
            maxArea = Math.max(maxArea, histogram(heights));
        }
        return maxArea;
    }

    public int histogram(int[] h) {
        Stack<Integer> st = new Stack<>();
        int res = 0;
        for (int i = 0; i < h.length; i++) {
            while (!st.isEmpty() && h[st.peek()] > h[i]) {
                int height = h[st.pop()];
                int left = st.isEmpty() ? -1 : st.peek();
                res = Math.max(res, height * (i - left - 1));
            }
            st.push(i);
        }
        return res;
    }
}
