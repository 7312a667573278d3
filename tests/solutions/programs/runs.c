#include <stdio.h>

int total;

void main() {
    int rows, cols;
    char row[40];
    scanf("%d %d", &rows, &cols);
    while (rows-- && scanf("%s", row) == 1) {
        for (int c = 0; c < cols; c++) {
            if (row[c] == '#' && (c < 1 || row[c - 1] != '#')) total++;
        }
    }
    printf("%d \r\n", total);
}
