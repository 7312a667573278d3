// A textbook solution, and a bare loop over every case of a shape.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

using namespace std;

class Solution {
    void reveal(vector<vector<char>> &board, int row, int col) {
        int rows = board.size(), cols = board[0].size(), mines = 0;
        for (int i = row - 1; i <= row + 1; i++)
            for (int j = col - 1; j <= col + 1; j++)
                if (i >= 0 && i < rows && j >= 0 && j < cols && board[i][j] == 'M') mines++;
        board[row][col] = mines ? '0' + mines : 'B';
        if (mines) return;
        for (int i = row - 1; i <= row + 1; i++)
            for (int j = col - 1; j <= col + 1; j++)
                if (i >= 0 && i < rows && j >= 0 && j < cols && board[i][j] == 'E') reveal(board, i, j);
    }

public:
    vector<vector<char>> updateBoard(vector<vector<char>> &board, vector<int> &click) {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
        else reveal(board, click[0], click[1]);
        return board;
    }
};

int main(int, char **args) {
    int rows = atoi(args[1]), cols = atoi(args[2]);
    auto start = chrono::steady_clock::now();
    // As in gridfuzz's driver, one board serves every case.
    vector<vector<char>> board(rows, vector<char>(cols)), input;
    for (long mines = 0; mines < 1L << rows * cols; mines++) {
        for (int cell = 0; cell < rows * cols; cell++) board[cell / cols][cell % cols] = mines >> cell & 1 ? 'M' : 'E';
        for (int cell = 0; cell < rows * cols; cell++) {
            input = board;
            vector<int> click{cell / cols, cell % cols};
            auto answer = Solution().updateBoard(input, click);
            asm volatile("" : : "r"(&answer) : "memory");
        }
    }
    chrono::duration<double> seconds = chrono::steady_clock::now() - start;
    printf("%f\n", (1L << rows * cols) * rows * cols / seconds.count());
}
