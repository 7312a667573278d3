import java.util.Scanner;

public class Islands {
    static char[][] grid;

    static int sink(int r, int c) {
        if (r < 0 || c < 0 || r == grid.length || c == grid[0].length || grid[r][c] != '1') return 0;
        grid[r][c] = '0';
        sink(r + 1, c);
        sink(r - 1, c);
        sink(r, c + 1);
        sink(r, c - 1);
        return 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), islands = 0;
        grid = new char[rows][];
        for (int r = 0; r < rows; r++) grid[r] = in.next().toCharArray();
        for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) islands += sink(r, c);
        System.out.println(islands);
    }
}
