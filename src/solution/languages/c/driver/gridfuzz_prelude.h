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

/* The fields have a prefix because the solution's macros are in force where they are used. */
struct gridfuzz_call {
    void *gf_grid;
    int gf_rows, *gf_widths, *gf_move, gf_paint;
    int gf_return_rows, *gf_return_widths;
};

void *gridfuzz_solve(struct gridfuzz_call *call);

#define main gridfuzz_unused_main
