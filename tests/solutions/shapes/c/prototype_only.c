#include <assert.h>

char** updateBoard(char** board, int boardSize, int* boardColSize, int* click, int clickSize, int* returnSize, int** returnColumnSizes);

int main(void) {
    char cell = 'M', *board = &cell;
    int one = 1, click[] = {0, 0}, size, *sizes;
    assert(**updateBoard(&board, 1, &one, click, 2, &size, &sizes) == 'X');
}
