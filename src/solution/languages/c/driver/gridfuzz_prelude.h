/* Comes before a C solution: what LeetCode includes, and the call that the driver makes. */

#ifdef GRIDFUZZ_IMPORTS
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#ifndef GRIDFUZZ_OWN_BOOL
#include <stdbool.h>
#endif
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#endif

#include "gridfuzz_probes.h"
#include "gridfuzz_types.h"

/* The fields have a prefix because the solution's macros are in force where they are used. */
struct gridfuzz_type {
    enum gridfuzz_scalar gf_scalar;
    int gf_depth;
    /* The size of a scalar as the solution declares it. An answer has one only if it is made of `int` or `char`. */
    int gf_width;
};

struct gridfuzz_value {
    long long gf_number;
    void *gf_items;
    int gf_size, *gf_sizes;
};

extern struct gridfuzz_value gridfuzz_arguments[], gridfuzz_answer;

/* GRIDFUZZ_SERVE defines these. */
extern const struct gridfuzz_type gridfuzz_parameters[], gridfuzz_answer_type;
extern const int gridfuzz_parameter_count;
/* Makes the call, and points at what it has returned. */
const void *gridfuzz_solve(void);
/* One of the answer's scalars, in the two forms that gridfuzz_put_number takes. */
long double gridfuzz_item(const void *items, int index, long long *whole);

/* The line that follows the solution. `stars` lead from the answer to its scalars, which are `usual` if they are
 * declared as `void`. The types of the parameters come last. */
#define GRIDFUZZ_SERVE(call, scalar, depth, usual, stars, ...) \
    static __typeof__(_Generic(call, void *: (usual stars)0, default: call)) gridfuzz_returned; \
    const struct gridfuzz_type gridfuzz_parameters[] = {__VA_ARGS__}; \
    const signed gridfuzz_parameter_count = sizeof gridfuzz_parameters / sizeof *gridfuzz_parameters; \
    const struct gridfuzz_type gridfuzz_answer_type = { \
        scalar, depth, _Generic(stars gridfuzz_returned, signed: sizeof(signed), char: 1, default: 0)}; \
    const void *gridfuzz_solve(void) { \
        gridfuzz_returned = call; \
        return &gridfuzz_returned; \
    } \
    long double gridfuzz_item(const void *gf_items, signed gf_index, long long *gf_whole) { \
        const __typeof__(stars gridfuzz_returned) *gf_typed = gf_items; \
        *gf_whole = gf_typed[gf_index]; \
        return gf_typed[gf_index]; \
    }

#define main gridfuzz_unused_main
