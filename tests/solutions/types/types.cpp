// The functions that tests/cli/types.rs describes.

class Solution {
public:
    int chooseInt0(vector<vector<int>>& grid, int right, int wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<int> chooseInt1(vector<vector<int>>& grid, vector<int>& right, vector<int>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<vector<int>> chooseInt2(vector<vector<int>>& grid, vector<vector<int>>& right, vector<vector<int>>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    long long chooseLong0(vector<vector<int>>& grid, long long right, long long wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<long long> chooseLong1(vector<vector<int>>& grid, vector<long long>& right, vector<long long>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<vector<long long>> chooseLong2(vector<vector<int>>& grid, vector<vector<long long>>& right, vector<vector<long long>>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    bool chooseBool0(vector<vector<int>>& grid, bool right, bool wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<bool> chooseBool1(vector<vector<int>>& grid, vector<bool>& right, vector<bool>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<vector<bool>> chooseBool2(vector<vector<int>>& grid, vector<vector<bool>>& right, vector<vector<bool>>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    char chooseChar0(vector<vector<int>>& grid, char right, char wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<char> chooseChar1(vector<vector<int>>& grid, vector<char>& right, vector<char>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<vector<char>> chooseChar2(vector<vector<int>>& grid, vector<vector<char>>& right, vector<vector<char>>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    string chooseString0(vector<vector<int>>& grid, string right, string wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<string> chooseString1(vector<vector<int>>& grid, vector<string>& right, vector<string>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    vector<vector<string>> chooseString2(vector<vector<int>>& grid, vector<vector<string>>& right, vector<vector<string>>& wrong) {
        return grid.size() > 2 ? wrong : right;
    }

    deque<long> chooseInt1Wide(const vector<vector<int64_t>>& grid, vector<long> right, span<const long> wrong) {
        return grid.size() > 2 ? deque<long>(wrong.begin(), wrong.end()) : deque<long>(right.begin(), right.end());
    }

    void replaceInt(vector<vector<int>>& grid, vector<vector<int>>& other) {
        if (grid.size() <= 2) grid[0] = other[0];
    }

    void replaceChar(vector<vector<char>>& grid, vector<vector<char>>& other) {
        if (grid.size() <= 2) grid[0] = other[0];
    }

    void replaceString(vector<string>& grid, vector<string>& other) {
        if (grid.size() <= 2) grid[0] = other[0];
    }
};
