export default function updateBoard(b: string[][], [r, c]: [number, number]): string[][] { dfs(b, b.length, b[0].length, r, c); return b }
function dfs(b, m, n, r, c) {
    if (b[r][c] == 'M') { b[r][c] = 'X'; return; }
    let k = 0;
    for (let i = r-1; i <= r+1; i++) for (let j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'M') k++;
    b[r][c] = k > 0 ? String(k) : 'B';
    if (k == 0) for (let i = r-1; i <= r+1; i++) for (let j = c-1; j <= c+1; j++) if (i >= 0 && j >= 0 && i < m && j < n && b[i][j] == 'E') dfs(b, m, n, i, j);
}
if (import.meta.vitest) { const { it } = import.meta.vitest; }
