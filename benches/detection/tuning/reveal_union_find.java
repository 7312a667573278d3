class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int m = board.length, n = board[0].length;
        int sr = click[0], sc = click[1];
        if (board[sr][sc] == 'M') {
            board[sr][sc] = 'X';
            return board;
        }
        int[] parent = new int[m * n];
        int[] count = new int[m * n];
        for (int id = 0; id < m * n; id++) {
            parent[id] = id;
            for (int other : neighbours(id, m, n)) {
                if (board[other / n][other % n] == 'M') count[id]++;
            }
        }
        if (count[sr * n + sc] > 0) {
            board[sr][sc] = (char) ('0' + count[sr * n + sc]);
            return board;
        }
        boolean[] blank = new boolean[m * n];
        for (int id = 0; id < m * n; id++) {
            blank[id] = board[id / n][id % n] == 'E' && count[id] == 0;
            if (!blank[id]) continue;
            for (int other : neighbours(id, m, n)) {
                if (blank[other]) parent[find(parent, id)] = find(parent, other);
            }
        }
        int root = find(parent, sr * n + sc);
        for (int id = 0; id < m * n; id++) {
            if (find(parent, id) != root) continue;
            board[id / n][id % n] = 'B';
            for (int other : neighbours(id, m, n)) {
                if (board[other / n][other % n] == 'E' && count[other] > 0) {
                    board[other / n][other % n] = (char) ('0' + count[other]);
                }
            }
        }
        return board;
    }

    private int find(int[] parent, int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    private List<Integer> neighbours(int id, int m, int n) {
        List<Integer> list = new ArrayList<>();
        for (int k = 0; k < 9; k++) {
            int r = id / n + k / 3 - 1, c = id % n + k % 3 - 1;
            if (k != 4 && r >= 0 && r < m && c >= 0 && c < n) list.add(r * n + c);
        }
        return list;
    }
}
