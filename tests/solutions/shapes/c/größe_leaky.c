/* Färbt den Rand; gibt nichts frei. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int **colorBorder(int **grid, int m, int *cols, int row, int col, int color, int *returnSize, int **returnColumnSizes)
{
	int n = *cols, top = 0, *stack = malloc((m * n + 1) * sizeof *stack), **out = malloc(m * sizeof *out);
	char *seen = calloc(m, n);

	for (int i = 0; i < m; i++)
		out[i] = memcpy(malloc(n * sizeof(int)), grid[i], n * sizeof(int));
	seen[stack[top++] = row * n + col] = 1;
	while (top) {
		int p = stack[--top], r = p / n, c = p % n;
		int next[] = { r ? p - n : -1, r + 1 < m ? p + n : -1, c ? p - 1 : -1, c + 1 < n ? p + 1 : -1 };
		for (int k = 0; k < 4; k++)
			if (next[k] < 0 || grid[next[k] / n][next[k] % n] != grid[r][c])
				out[r][c] = color;
			else if (!seen[next[k]])
				seen[stack[top++] = next[k]] = 1;
	}
	*returnSize = m;
	*returnColumnSizes = cols;
	return out;
}

int main(void)
{
	int cell = 1, *grid = &cell, one = 1, size, *sizes;
	printf("%d\n", **colorBorder(&grid, 1, &one, 0, 0, 3, &size, &sizes));
	return 0;
}
