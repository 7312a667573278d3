(function () {
function dfs(b, m, n, r, c) {
    if (b[r][c] == 'M') { b[r][c] = 'X'; return; }
    let k = 0;
    for (let i = r-1; i <= r+1; i++) for (let j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'M') k++;
    b[r][c] = k > 0 ? String(k) : 'B';
    if (k == 0) for (let i = r-1; i <= r+1; i++) for (let j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'E') dfs(b, m, n, i, j);
}
var updateBoard = function(b, k) { dfs(b, b.length, b[0].length, k[0], k[1]); return b; };
console.log(updateBoard([["E"]],[0,0]));
})();
