#include <iostream>
#include <string>
using namespace std;

int total;

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    ios::sync_with_stdio(false);
    int rows, cols;
    cin >> rows >> cols;
    for (string row; cin >> row;) {
        for (int c = 0; c < cols; c++) {
            if (row[c] == '#' && (c < 1 || row[c - 1] != '#')) total++;
        }
    }
    cerr << "done\n";
    cout << total;
}
