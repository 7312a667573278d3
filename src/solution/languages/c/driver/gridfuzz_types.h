/* The scalars of problem/signature.rs, for the C and C++ drivers and the calls that they make. */

#ifndef GRIDFUZZ_TYPES_H
#define GRIDFUZZ_TYPES_H

enum gridfuzz_scalar { GRIDFUZZ_INT, GRIDFUZZ_LONG, GRIDFUZZ_BOOL, GRIDFUZZ_CHAR, GRIDFUZZ_STRING };

/* How many lengths lead down to a number or a letter. */
#define GRIDFUZZ_LEVELS(scalar, depth) ((depth) + ((scalar) == GRIDFUZZ_STRING))

enum { GRIDFUZZ_MOST_PARAMETERS = 16, GRIDFUZZ_MOST_SECTIONS = 4 };

#endif
