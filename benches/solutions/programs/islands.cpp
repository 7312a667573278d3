#include <iostream>
#include <string>
#include <vector>
using namespace std;

int rows, cols;
vector<string> grid;

bool sink(int r, int c) {
    if (r < 0 || c < 0 || r == rows || c == cols || grid[r][c] != '1') return false;
    grid[r][c] = '0';
    sink(r + 1, c), sink(r - 1, c), sink(r, c + 1), sink(r, c - 1);
    return true;
}

int main() {
    cin >> rows >> cols;
    grid.resize(rows);
    for (auto &row : grid) cin >> row;
    int islands = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) islands += sink(r, c);
    cout << islands << "\n";
}
