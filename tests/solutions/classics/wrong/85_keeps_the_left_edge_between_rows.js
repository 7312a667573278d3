// Does not reset the left edge of the current run when a new row starts.
var maximalRectangle = function(matrix) {
    const n = matrix[0].length;
    const height = new Array(n).fill(0), left = new Array(n).fill(0), right = new Array(n).fill(n);
    let best = 0, start = 0;
    for (const row of matrix) {
        let end = n;
        for (let j = 0; j < n; j++) {
            if (row[j] === '1') {
                height[j]++;
                left[j] = Math.max(left[j], start);
            } else {
                height[j] = left[j] = 0;
                start = j + 1;
            }
        }
        for (let j = n - 1; j >= 0; j--) {
            if (row[j] === '1') {
                right[j] = Math.min(right[j], end);
            } else {
                right[j] = n;
                end = j;
            }
            best = Math.max(best, height[j] * (right[j] - left[j]));
        }
    }
    return best;
};
