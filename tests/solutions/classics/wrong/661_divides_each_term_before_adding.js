// Fault: the sum of rounded quotients can fall just below a whole average.
/**
 * @param {number[][]} img
 * @return {number[][]}
 */
var imageSmoother = function(img) {
    return img.map((row, i) => row.map((_, j) => {
        const near = img.slice(Math.max(0, i - 1), i + 2)
            .flatMap(r => r.slice(Math.max(0, j - 1), j + 2));
        return Math.floor(near.reduce((mean, v) => mean + v / near.length, 0));
    }));
};
