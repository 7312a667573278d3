class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int rows = dungeon.size();
        int cols = dungeon[0].size();
        vector<vector<int>> need(rows + 1, vector<int>(cols + 1, 1));
        need[rows][cols - 1] = 1;
        need[rows - 1][cols] = 1;

        for (int i = rows - 1; i >= 0; i--) {
            for (int j = cols - 1; j >= 0; j--) {
                int hp = min(need[i + 1][j], need[i][j + 1]) - dungeon[i][j];
                need[i][j] = hp <= 0 ? 0 : hp;
            }
        }
        return need[0][0];
    }
};
