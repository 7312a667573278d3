using LeetCode.Common;

namespace LeetCode.Problems.Medium;

public sealed class ColoringABorder : ISolution
{
    private readonly record struct Cell(int Row, int Col);

    public int[][] ColorBorder(int[][] grid, int row, int col, int color)
    {
        var result = grid.Select(line => line.ToArray()).ToArray();
        HashSet<Cell> seen = [new(row, col)];
        Queue<Cell> queue = new(seen);
        while (queue.TryDequeue(out var cell))
        {
            var (r, c) = cell;
            Cell[] sides = [new(r - 1, c), new(r + 1, c), new(r, c - 1), new(r, c + 1)];
            foreach (var next in sides)
            {
                var inside = next is { Row: >= 0, Col: >= 0 } && next.Row < grid.Length && next.Col < grid[^1].Length;
                if (!inside || grid[next.Row][next.Col] != grid[r][c]) result[r][c] = color;
                else if (seen.Add(next)) queue.Enqueue(next);
            }
        }
        return result;
    }
}
