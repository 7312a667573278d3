/* Serves cases to a C solution. Nothing is ever freed: the solution may return, keep or free
 * whatever it is given. The harness replaces a worker that has grown large. */

#include <stdlib.h>

#include "gridfuzz_channel.h"

#undef main

struct gridfuzz_value gridfuzz_arguments[GRIDFUZZ_MOST_PARAMETERS], gridfuzz_answer;

/* Reading the request needs no checks, unlike reading an answer. */
#define GRIDFUZZ_UNCHECKED __attribute__((no_sanitize("address", "undefined")))

/* Every array has a block of its own and of its exact size, so the sanitizer sees any overrun. */
GRIDFUZZ_UNCHECKED
static void *gridfuzz_take_list(const struct gridfuzz_type *type, int level, const int32_t **section) {
    size_t len = *(*section++)++, width = type->gf_width;
    if (level > 1) {
        void **lists = malloc(len * sizeof *lists);
        for (size_t at = 0; at < len; at++) lists[at] = gridfuzz_take_list(type, level - 1, section);
        return lists;
    }
    int is_string = type->gf_scalar == GRIDFUZZ_STRING;
    char *items = malloc(len * width + is_string);
    const int32_t *words = *section;
    if (width == 1) {
        for (size_t at = 0; at < len; at++) items[at] = (char)*words++;
    } else if (width == sizeof(int32_t) && type->gf_scalar != GRIDFUZZ_LONG) {
        for (size_t at = 0; at < len; at++) ((int32_t *)items)[at] = *words++;
    } else {
        for (size_t at = 0; at < len; at++) {
            long long number = gridfuzz_take_number(type->gf_scalar, &words);
            memcpy(items + at * width, &number, width);
        }
    }
    if (is_string) items[len] = 0;
    *section = words;
    return items;
}

GRIDFUZZ_UNCHECKED
static void gridfuzz_take_arguments(void) {
    const int32_t **section = gridfuzz_batch.arguments;
    for (int index = 0; index < gridfuzz_parameter_count; index++) {
        const struct gridfuzz_type *type = &gridfuzz_parameters[index];
        struct gridfuzz_value *value = &gridfuzz_arguments[index];
        int levels = GRIDFUZZ_LEVELS(type->gf_scalar, type->gf_depth);
        if (levels) {
            value->gf_size = **section;
            if (type->gf_depth == 2) {
                value->gf_sizes = malloc(value->gf_size * sizeof(int));
                for (int at = 0; at < value->gf_size; at++) value->gf_sizes[at] = section[1][at];
            }
            value->gf_items = gridfuzz_take_list(type, levels, section);
        } else {
            value->gf_number = gridfuzz_take_number(type->gf_scalar, section);
        }
        section += levels + 1;
    }
}

/* Tells whether they are all of the answer's type. */
static inline int gridfuzz_put_scalars(const void *items, int count) {
    enum gridfuzz_scalar scalar = gridfuzz_answer_type.gf_scalar;
    if (scalar == GRIDFUZZ_STRING) {
        const char *const *strings = items;
        for (int at = 0; at < count; at++) gridfuzz_put_string(strings[at], strings[at] ? strlen(strings[at]) : 0);
    } else if (scalar == GRIDFUZZ_INT && gridfuzz_answer_type.gf_width == sizeof(int)) {
        int32_t *words = gridfuzz_put_words(0, count);
        for (int at = 0; at < count; at++) words[at] = ((const int *)items)[at];
    } else if (scalar == GRIDFUZZ_CHAR && gridfuzz_answer_type.gf_width == 1) {
        int32_t *words = gridfuzz_put_words(0, count);
        for (int at = 0; at < count; at++) words[at] = ((const unsigned char *)items)[at];
    } else {
        for (int at = 0; at < count; at++) {
            long long whole;
            long double real = gridfuzz_item(items, at, &whole);
            if (!gridfuzz_put_number(scalar, whole, real)) return 0;
        }
    }
    return 1;
}

/* The solution's own sizes count, as on LeetCode. NULL is a fine empty list, but no longer one: that is a null. */
static int gridfuzz_length(const void *list, const int *sizes, int index) {
    int size = sizes ? sizes[index] : 0;
    return size < 0 || (size && !list) ? -1 : size;
}

static int gridfuzz_put(const void *items, int count, int depth, const int *sizes) {
    if (!depth) return gridfuzz_put_scalars(items, count);
    const void *const *lists = items;
    int32_t *lengths = gridfuzz_put_words(GRIDFUZZ_LEVELS(gridfuzz_answer_type.gf_scalar, depth), count);
    for (int at = 0; at < count; at++) {
        int len = lengths[at] = gridfuzz_length(lists[at], sizes, at);
        if (len > 0 && !gridfuzz_put(lists[at], len, depth - 1, gridfuzz_answer.gf_sizes)) return 0;
    }
    return 1;
}

static void gridfuzz_say_items(const void *items, int count, int depth, const int *sizes) {
    const void *const *lists = items;
    for (int at = 0; at < count; at++) {
        long long whole;
        int len = depth ? gridfuzz_length(lists[at], sizes, at) : 0;
        if (at) gridfuzz_say(",");
        if (!depth) {
            gridfuzz_say_number(gridfuzz_item(items, at, &whole));
        } else if (len < 0) {
            gridfuzz_say("null");
        } else {
            gridfuzz_say("[");
            gridfuzz_say_items(lists[at], len, depth - 1, gridfuzz_answer.gf_sizes);
            gridfuzz_say("]");
        }
    }
}

int main(void) {
    for (int done = 0;;) {
        gridfuzz_reply(done);
        gridfuzz_receive();
        for (done = 0; done < gridfuzz_batch.count; done++) {
            gridfuzz_take_arguments();
            gridfuzz_answer.gf_size = 0;
            gridfuzz_answer.gf_sizes = NULL;
            const void *answer = gridfuzz_solve();
            if (!gridfuzz_put(answer, 1, gridfuzz_answer_type.gf_depth, &gridfuzz_answer.gf_size)) {
                gridfuzz_say_items(answer, 1, gridfuzz_answer_type.gf_depth, &gridfuzz_answer.gf_size);
                break;
            }
        }
    }
}
