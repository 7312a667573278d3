package contest;

import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    static int total;

    static void solve() {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        for (int r = 0; r < rows; r++) {
            String row = in.next();
            for (int c = 0; c < cols; c++) {
                if (row.charAt(c) == '#' && (c < 1 || row.charAt(c - 1) != '#')) total++;
            }
        }
        in.close();
        PrintWriter out = new PrintWriter(System.out);
        out.println("" + total);
        out.close();
        System.exit(0);
    }

    public static void main(String[] args) {
        new Thread(null, Main::solve, "deep", 1 << 24).start();
    }
}
