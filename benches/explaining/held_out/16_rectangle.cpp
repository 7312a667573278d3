class Solution {
public:
    int largest(vector<int>& h) {
        stack<int> st;
        int n = h.size(), res = 0;
        for (int i = 0; i <= n; i++) {
            while (!st.empty() && (i == n || h[st.top()] >= h[i])) {
                int height = h[st.top()];
                st.pop();
                int width = st.empty() ? i : i - st.top() - 1;
                res = max(res, height * width);
            }
            st.push(i);
        }
        return res;
    }

    int maximalRectangle(vector<vector<char>>& matrix) {
        vector<int> h(matrix[0].size(), 0);
        int ans = 0;
        for (auto& row : matrix) {
            for (int j = 0; j < row.size(); j++) {
                if (row[j] == '1') h[j]++;
            }
            ans = max(ans, largest(h));
        }
        return ans;
    }
};
