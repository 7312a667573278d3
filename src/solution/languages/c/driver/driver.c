/* Serves cases to a C solution. Nothing is ever freed: the solution may return, keep or free
 * whatever it is given. The harness replaces a worker that has grown large. */

#include <stdlib.h>

#include "gridfuzz_channel.h"

#undef main

#if GRIDFUZZ_REVEAL
typedef unsigned char gridfuzz_cell;
#else
typedef int gridfuzz_cell;
#endif

/* Every array has a block of its own and of its exact size, so the sanitizer sees any overrun. */
static struct gridfuzz_call gridfuzz_arguments(int index) {
    int rows = gridfuzz_batch.rows, cols = gridfuzz_batch.cols;
    const uint16_t *words = gridfuzz_cells(index), *move = gridfuzz_batch.moves + 3 * index;
    gridfuzz_cell **grid = malloc(rows * sizeof *grid);
    struct gridfuzz_call call = {grid, rows, malloc(rows * sizeof(int)), malloc(2 * sizeof(int)), move[2], 0, NULL};
    call.gf_move[0] = move[0];
    call.gf_move[1] = move[1];
    for (int row = 0; row < rows; row++) {
        call.gf_widths[row] = cols;
        grid[row] = malloc(cols * sizeof **grid);
        for (int col = 0; col < cols; col++) grid[row][col] = (gridfuzz_cell)*words++;
    }
    return call;
}

static int gridfuzz_pack(gridfuzz_cell **answer, const struct gridfuzz_call *call, uint16_t *words) {
    if (!answer || !call->gf_return_widths || call->gf_return_rows != gridfuzz_batch.rows) return 0;
    for (int row = 0; row < gridfuzz_batch.rows; row++) {
        if (call->gf_return_widths[row] != gridfuzz_batch.cols) return 0;
        for (int col = 0; col < gridfuzz_batch.cols; col++) {
            if ((*words++ = (uint16_t)answer[row][col]) != answer[row][col]) return 0;
        }
    }
    return 1;
}

/* Reads as far as the solution's own sizes say, as LeetCode does. */
static void gridfuzz_say_answer(gridfuzz_cell **answer, const struct gridfuzz_call *call) {
    if (!answer) {
        gridfuzz_say("null");
        return;
    }
    gridfuzz_say("[");
    for (int row = 0; row < call->gf_return_rows; row++) {
        gridfuzz_say(row ? ",[" : "[");
        for (int col = 0; call->gf_return_widths && col < call->gf_return_widths[row]; col++) {
            gridfuzz_say_cell(col == 0, answer[row][col]);
        }
        gridfuzz_say("]");
    }
    gridfuzz_say("]");
}

int main(void) {
    for (int done = 0;;) {
        gridfuzz_reply(done);
        gridfuzz_receive();
        for (done = 0; done < gridfuzz_batch.count; done++) {
            struct gridfuzz_call call = gridfuzz_arguments(done);
            gridfuzz_cell **answer = gridfuzz_solve(&call);
            if (!gridfuzz_pack(answer, &call, gridfuzz_cells(done))) {
                gridfuzz_say_answer(answer, &call);
                break;
            }
        }
    }
}
