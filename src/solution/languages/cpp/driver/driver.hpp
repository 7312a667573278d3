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

template <gridfuzz_scalar Scalar, class Value>
void take(Value &value, const int32_t **section) {
    if constexpr (std::is_arithmetic_v<Value>) {
        value = static_cast<Value>(gridfuzz_take_number(Scalar, section));
    } else {
        using Item = typename Value::value_type;
        const size_t len = *(*section++)++;
        // The last case's list serves again, unless it has spare capacity to hide an overrun.
        if (value.size() != len || value.capacity() != len) Value(len, Item()).swap(value);
        if constexpr (std::is_arithmetic_v<Item>) {
            const int32_t *words = *section;
            for (auto &&item : value) item = static_cast<Item>(gridfuzz_take_number(Scalar, &words));
            *section = words;
        } else {
            for (auto &item : value) take<Scalar>(item, section);
        }
    }
}

template <gridfuzz_scalar Scalar, int Depth, class Item>
struct Parameter {
    using List = std::conditional_t<Depth == 2, std::vector<std::vector<Item>>, std::vector<Item>>;
    std::conditional_t<Depth == 0, Item, List> value;

    // Takes the next argument from its column, and moves on to the next column.
    void advance(const int32_t **&column) {
        take<Scalar>(value, column);
        column += GRIDFUZZ_LEVELS(Scalar, Depth) + 1;
    }
};

template <class Value>
concept Number = requires(const Value &value) { static_cast<long long>(value); };

template <class Value>
concept Pair = requires(const Value &value) { value.first, value.second; };

template <class Value>
concept List = requires(const Value &value) { value.size(), value.begin(); };

// Tells whether the value fits the answer's type.
template <gridfuzz_scalar Scalar, int Depth, class Value>
bool put(const Value &value) {
    if constexpr (Depth > 0 && Pair<Value>) {
        *gridfuzz_put_words(GRIDFUZZ_LEVELS(Scalar, Depth), 1) = 2;
        return put<Scalar, Depth - 1>(value.first) && put<Scalar, Depth - 1>(value.second);
    } else if constexpr (Depth > 0 && List<Value>) {
        using Item = std::decay_t<decltype(*value.begin())>;
        *gridfuzz_put_words(GRIDFUZZ_LEVELS(Scalar, Depth), 1) = static_cast<int32_t>(value.size());
        if constexpr (Depth == 1 && Scalar == GRIDFUZZ_INT && std::is_same_v<Item, int>) {
            int32_t *words = gridfuzz_put_words(0, value.size());
            for (int item : value) *words++ = item;
        } else if constexpr (Depth == 1 && Scalar == GRIDFUZZ_CHAR && std::is_same_v<Item, char>) {
            int32_t *words = gridfuzz_put_words(0, value.size());
            for (unsigned char item : value) *words++ = item;
        } else {
            for (const auto &item : value) {
                if (!put<Scalar, Depth - 1>(item)) return false;
            }
        }
    } else if constexpr (Depth == 0 && Scalar == GRIDFUZZ_STRING && List<Value>) {
        gridfuzz_put_string(value.size() ? value.data() : "", value.size());
    } else if constexpr (Depth == 0 && Scalar == GRIDFUZZ_STRING && std::is_pointer_v<Value>) {
        gridfuzz_put_string(value, value ? strlen(value) : 0);
    } else if constexpr (Depth == 0 && Scalar != GRIDFUZZ_STRING && Number<Value>) {
        return gridfuzz_put_number(Scalar, static_cast<long long>(value), static_cast<long double>(value));
    } else {
        static_assert(!sizeof(Value), "the function does not return the type that the problem asks for");
    }
    return true;
}

template <class Value>
void say(const Value &value) {
    if constexpr (Number<Value>) {
        gridfuzz_say_number(static_cast<long double>(value));
    } else if constexpr (Pair<Value>) {
        gridfuzz_say("["), say(value.first), gridfuzz_say(","), say(value.second), gridfuzz_say("]");
    } else if constexpr (List<Value>) {
        const char *before = "[";
        for (const auto &item : value) gridfuzz_say(before), say(item), before = ",";
        gridfuzz_say(value.size() ? "]" : "[]");
    }
}

template <gridfuzz_scalar Scalar, int Depth, class Value>
bool answer(const Value &value) {
    if (put<Scalar, Depth>(value)) return true;
    say(value);
    return false;
}

template <gridfuzz_scalar Scalar, int Depth, bool IsInPlace, class Call, class Grid, class... Others>
void serve(Call call, Grid grid, Others... others) {
    for (int done = 0;;) {
#ifdef _GLIBCXX_IOSTREAM
        std::cout.flush();
#endif
        gridfuzz_reply(done);
        gridfuzz_receive();
        for (done = 0; done < gridfuzz_batch.count; done++) {
            const int32_t **column = gridfuzz_batch.arguments;
            (grid.advance(column), ..., others.advance(column));
            if constexpr (IsInPlace) {
                call(grid.value, others.value...);
                if (!answer<Scalar, Depth>(grid.value)) break;
            } else if constexpr (std::is_void_v<decltype(call(grid.value, others.value...))>) {
                gridfuzz_say("null");
                break;
            } else if (!answer<Scalar, Depth>(call(grid.value, others.value...))) {
                break;
            }
        }
    }
}

void start();

}  // namespace gridfuzz

int main() { gridfuzz::start(); }

#define main gridfuzz_unused_main

// The line that follows the solution. It ends with a Parameter for each of the function's.
#define GRIDFUZZ_SERVE(callee, scalar, depth, is_in_place, ...) \
    void gridfuzz::start() { \
        gridfuzz::serve<scalar, depth, is_in_place>( \
            [](auto &...gridfuzz_arguments) { return callee(gridfuzz_arguments...); }, __VA_ARGS__); \
    }

#ifdef GRIDFUZZ_IMPORTS
using namespace std;
#endif
