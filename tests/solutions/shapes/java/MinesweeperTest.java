import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MinesweeperTest {
    @Test
    void updateBoard() {
        assertEquals('X', new Solution().updateBoard(new char[][] {{'M'}}, new int[] {0, 0})[0][0]);
    }
}
