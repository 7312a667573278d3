#include <cassert>
#include <vector>

class Solution {
public:
    std::vector<std::vector<int>> colorBorder(std::vector<std::vector<int>>& grid, int row, int col, int color);
};

int main() {
    std::vector<std::vector<int>> grid{{1}};
    assert(Solution().colorBorder(grid, 0, 0, 3)[0][0] == 3);
}
