// The functions that tests/cli/types.rs describes.

#define PICK(right, wrong) (gridSize > 2 ? wrong : right)

int chooseInt0(int** grid, int gridSize, int* gridColSize, int right,
        int wrong) {
    return PICK(right, wrong);
}

int* chooseInt1(int** grid, int gridSize, int* gridColSize, int* right, int rightSize,
        int* wrong, int wrongSize, int* returnSize) {
    *returnSize = PICK(rightSize, wrongSize);
    return PICK(right, wrong);
}

int** chooseInt2(int** grid, int gridSize, int* gridColSize, int** right, int rightSize, int* rightColSize,
        int** wrong, int wrongSize, int* wrongColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = PICK(rightSize, wrongSize);
    *returnColumnSizes = PICK(rightColSize, wrongColSize);
    return PICK(right, wrong);
}

long long chooseLong0(int** grid, int gridSize, int* gridColSize, long long right,
        long long wrong) {
    return PICK(right, wrong);
}

long long* chooseLong1(int** grid, int gridSize, int* gridColSize, long long* right, int rightSize,
        long long* wrong, int wrongSize, int* returnSize) {
    *returnSize = PICK(rightSize, wrongSize);
    return PICK(right, wrong);
}

long long** chooseLong2(int** grid, int gridSize, int* gridColSize, long long** right, int rightSize, int* rightColSize,
        long long** wrong, int wrongSize, int* wrongColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = PICK(rightSize, wrongSize);
    *returnColumnSizes = PICK(rightColSize, wrongColSize);
    return PICK(right, wrong);
}

bool chooseBool0(int** grid, int gridSize, int* gridColSize, bool right,
        bool wrong) {
    return PICK(right, wrong);
}

bool* chooseBool1(int** grid, int gridSize, int* gridColSize, bool* right, int rightSize,
        bool* wrong, int wrongSize, int* returnSize) {
    *returnSize = PICK(rightSize, wrongSize);
    return PICK(right, wrong);
}

bool** chooseBool2(int** grid, int gridSize, int* gridColSize, bool** right, int rightSize, int* rightColSize,
        bool** wrong, int wrongSize, int* wrongColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = PICK(rightSize, wrongSize);
    *returnColumnSizes = PICK(rightColSize, wrongColSize);
    return PICK(right, wrong);
}

char chooseChar0(int** grid, int gridSize, int* gridColSize, char right,
        char wrong) {
    return PICK(right, wrong);
}

char* chooseChar1(int** grid, int gridSize, int* gridColSize, char* right, int rightSize,
        char* wrong, int wrongSize, int* returnSize) {
    *returnSize = PICK(rightSize, wrongSize);
    return PICK(right, wrong);
}

char** chooseChar2(int** grid, int gridSize, int* gridColSize, char** right, int rightSize, int* rightColSize,
        char** wrong, int wrongSize, int* wrongColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = PICK(rightSize, wrongSize);
    *returnColumnSizes = PICK(rightColSize, wrongColSize);
    return PICK(right, wrong);
}

char* chooseString0(int** grid, int gridSize, int* gridColSize, char* right,
        char* wrong) {
    return PICK(right, wrong);
}

char** chooseString1(int** grid, int gridSize, int* gridColSize, char** right, int rightSize,
        char** wrong, int wrongSize, int* returnSize) {
    *returnSize = PICK(rightSize, wrongSize);
    return PICK(right, wrong);
}

char*** chooseString2(int** grid, int gridSize, int* gridColSize, char*** right, int rightSize, int* rightColSize,
        char*** wrong, int wrongSize, int* wrongColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = PICK(rightSize, wrongSize);
    *returnColumnSizes = PICK(rightColSize, wrongColSize);
    return PICK(right, wrong);
}

long* chooseInt1Wide(long** grid, int gridSize, int gridColSize, const long* right, int rightSize,
        const long* wrong, int wrongSize, int* returnSize) {
    *returnSize = PICK(rightSize, wrongSize);
    return *returnSize && grid[0][gridColSize - 1] == gridColSize ? (long*)PICK(right, wrong) : NULL;
}

void replaceInt(int** grid, int gridSize, int* gridColSize, int** other, int otherSize, int* otherColSize) {
    if (gridSize <= 2) memcpy(grid[0], other[0], *gridColSize * sizeof(int));
}

void replaceChar(char** grid, int gridSize, int* gridColSize, char** other, int otherSize, int* otherColSize) {
    if (gridSize <= 2) memcpy(grid[0], other[0], *gridColSize * sizeof(char));
}

void replaceString(char** grid, int gridSize, char** other, int otherSize) {
    if (gridSize <= 2) strcpy(grid[0], other[0]);
}
