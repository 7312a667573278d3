// Comes before a C++ solution: what LeetCode includes, and all of the driver but one line.

#ifdef GRIDFUZZ_IMPORTS
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#endif
// The rest takes as long again to compile, so it comes only when the above is not enough.
#if GRIDFUZZ_IMPORTS > 1 && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

#include <cstdlib>
#include <new>
#include <type_traits>
#include <vector>

#include "gridfuzz_channel.h"

namespace gridfuzz {

// An object in zeroed memory: solutions count on that even where they have a constructor.
template <class Solution>
class Fresh {
    Solution *object;

    // Keeps the optimiser from treating the zeros as undefined.
    static void *opaque(void *memory) {
        asm volatile("" : "+r"(memory) : : "memory");
        return memory;
    }

public:
    Fresh() : object(static_cast<Solution *>(opaque(new (opaque(std::calloc(1, sizeof(Solution)))) Solution))) {}
    ~Fresh() {
        object->~Solution();
        std::free(object);
    }
    Solution *operator->() { return object; }
};

template <class Cell>
long code(Cell cell) {
    return sizeof cell == 1 ? static_cast<unsigned char>(cell) : static_cast<long>(cell);
}

template <class Grid>
bool pack(const Grid &answer, uint16_t *words) {
    if (answer.size() != static_cast<size_t>(gridfuzz_batch.rows)) return false;
    for (const auto &row : answer) {
        if (row.size() != static_cast<size_t>(gridfuzz_batch.cols)) return false;
        for (auto cell : row) {
            if ((*words++ = static_cast<uint16_t>(code(cell))) != code(cell)) return false;
        }
    }
    return true;
}

template <class Grid>
void say(const Grid &answer) {
    gridfuzz_say("[");
    for (size_t row = 0; row < answer.size(); row++) {
        gridfuzz_say(row ? ",[" : "[");
        for (size_t col = 0; col < answer[row].size(); col++) gridfuzz_say_cell(col == 0, code(answer[row][col]));
        gridfuzz_say("]");
    }
    gridfuzz_say("]");
}

template <class Cell, class Call>
void serve(Call call) {
    for (int done = 0;;) {
#ifdef _GLIBCXX_IOSTREAM
        std::cout.flush();
#endif
        gridfuzz_reply(done);
        gridfuzz_receive();
        // One grid serves a batch of one shape, so its rows have no spare capacity to hide an overrun.
        std::vector<std::vector<Cell>> grid;
        for (done = 0; done < gridfuzz_batch.count; done++) {
            grid.resize(gridfuzz_batch.rows);
            const uint16_t *words = gridfuzz_cells(done);
            for (auto &row : grid) {
                row.assign(words, words + gridfuzz_batch.cols);
                words += gridfuzz_batch.cols;
            }
            const uint16_t *move = gridfuzz_batch.moves + 3 * done;
            if constexpr (std::is_void_v<decltype(call(grid, move))>) {
                gridfuzz_say("null");
                break;
            } else if (const auto answer = call(grid, move); !pack(answer, gridfuzz_cells(done))) {
                say(answer);
                break;
            }
        }
    }
}

template <class Entry>
void reveal(Entry entry) {
    serve<char>([&](auto &board, const uint16_t *move) {
        std::vector<int> click{move[0], move[1]};
        return entry(board, click);
    });
}

template <class Entry>
void border(Entry entry) {
    serve<int>([&](auto &grid, const uint16_t *move) {
        int row = move[0], col = move[1], color = move[2];
        return entry(grid, row, col, color);
    });
}

void start();

}  // namespace gridfuzz

int main() { gridfuzz::start(); }

#define main gridfuzz_unused_main

// The line that follows the solution.
#define GRIDFUZZ_SERVE(problem, callee) \
    void gridfuzz::start() { gridfuzz::problem([](auto &...gridfuzz_arguments) { return callee(gridfuzz_arguments...); }); }

#ifdef GRIDFUZZ_IMPORTS
using namespace std;
#endif
