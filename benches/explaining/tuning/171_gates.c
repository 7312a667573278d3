void wallsAndGates(int** rooms, int roomsSize, int* roomsColSize) {
    int w = roomsColSize[0];
    int *queue = malloc(sizeof(int) * roomsSize * w);
    int head = 0, tail = 0;
    int dr[4] = {1, -1, 0, 0};
    int dc[4] = {0, 0, 1, -1};

    for (int r = 0; r < roomsSize; r++)
        for (int c = 0; c < w; c++)
            if (rooms[r][c] == 0)
                queue[tail++] = r * w + c;

    while (head < tail) {
        int r = queue[head] / w;
        int c = queue[head] % w;
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= roomsSize || nc < 0 || nc >= w)
                continue;
            if (rooms[nr][nc] != INT_MAX)
                continue;
            rooms[nr][nc] = rooms[r][c] + 1;
        }
    }
    free(queue);
}
