/* The batches of worker/frames.rs, for the C and C++ drivers. */

#include "gridfuzz_reports.h"
#include "gridfuzz_types.h"

struct gridfuzz_buffer {
    char *bytes;
    size_t len, room;
};

static struct {
    int count;
    /* What is yet to be read of each section of the request. */
    const int32_t *arguments[GRIDFUZZ_MOST_PARAMETERS * GRIDFUZZ_MOST_SECTIONS];
    /* The reply's sections, counted from the scalars up, so a list of some level has its length at that index. */
    struct gridfuzz_buffer answers[GRIDFUZZ_MOST_SECTIONS];
    /* The JSON of a malformed answer. */
    struct gridfuzz_buffer text;
} gridfuzz_batch;

__attribute__((cold, noinline)) static void gridfuzz_grow(struct gridfuzz_buffer *buffer) {
    buffer->room = 2 * buffer->len;
    buffer->bytes = (char *)realloc(buffer->bytes, buffer->room);
    if (!buffer->bytes) abort();
}

/* Adds so many bytes, for the caller to fill. */
static inline void *gridfuzz_extend(struct gridfuzz_buffer *buffer, size_t count) {
    size_t start = buffer->len;
    buffer->len += count;
    if (buffer->len > buffer->room) gridfuzz_grow(buffer);
    return buffer->bytes + start;
}

static void gridfuzz_receive(void) {
    static struct gridfuzz_buffer request;
    for (gridfuzz_batch.count = 0; !gridfuzz_batch.count;) {
        int32_t header[2];
        gridfuzz_read(header, sizeof header);
        request.len = 0;
        int32_t *words = (int32_t *)gridfuzz_extend(&request, header[1] * sizeof *words);
        gridfuzz_read(words, request.len);
        gridfuzz_batch.count = header[0];
        if (!gridfuzz_batch.count) {
            gridfuzz_probes.variant = words[0];
            gridfuzz_probes.step_limit = words[1];
            continue;
        }
        const int32_t **section = gridfuzz_batch.arguments;
        for (int at = 0; at < header[1]; at += 1 + words[at]) *section++ = words + at + 1;
    }
}

static inline long long gridfuzz_take_number(enum gridfuzz_scalar scalar, const int32_t **section) {
    if (scalar != GRIDFUZZ_LONG) return *(*section)++;
    long long number;
    memcpy(&number, *section, sizeof number);
    *section += 2;
    return number;
}

static inline int32_t *gridfuzz_put_words(int level, size_t count) {
    return (int32_t *)gridfuzz_extend(&gridfuzz_batch.answers[level], count * sizeof(int32_t));
}

/* Tells whether the number fits. It comes converted in two ways, which agree only if it is a whole one of 64 bits. */
static inline int gridfuzz_put_number(enum gridfuzz_scalar scalar, long long whole, long double real) {
    if (scalar == GRIDFUZZ_LONG) {
        memcpy(gridfuzz_put_words(0, 2), &whole, sizeof whole);
        return whole == real;
    }
    long long least = scalar == GRIDFUZZ_INT ? INT32_MIN : 0, most = scalar == GRIDFUZZ_BOOL ? 1 : INT32_MAX;
    *gridfuzz_put_words(0, 1) = (int32_t)whole;
    return whole == real && least <= whole && whole <= most;
}

/* Takes the bytes for UTF-8. One that starts no sequence stands for itself. */
static inline void gridfuzz_put_string(const char *bytes, size_t len) {
    int32_t letters = 0;
    for (size_t at = 0; at < len; letters++) {
        int32_t code = (unsigned char)bytes[at++];
        int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
        int32_t decoded = code & (0x3f >> more);
        for (; more && at < len && (bytes[at] & 0xc0) == 0x80; more--) decoded = decoded << 6 | (bytes[at++] & 0x3f);
        *gridfuzz_put_words(0, 1) = more || decoded < 0x80 ? code : decoded;
    }
    *gridfuzz_put_words(1, 1) = bytes ? letters : -1;
}

static void gridfuzz_say(const char *text) {
    memcpy(gridfuzz_extend(&gridfuzz_batch.text, strlen(text)), text, strlen(text));
}

static inline void gridfuzz_say_number(long double number) {
    char text[40];
    snprintf(text, sizeof text, "%.21Lg", number);
    gridfuzz_say(text);
}

/* Empty sections are left out: they are either above the answer's type, or the last of it. */
static void gridfuzz_reply(int done) {
    gridfuzz_send_report();
    fflush(stdout);
    struct gridfuzz_buffer *sections = gridfuzz_batch.answers, *text = &gridfuzz_batch.text;
    int32_t header[4] = {done, text->len ? GRIDFUZZ_MALFORMED : GRIDFUZZ_FINE, 0, (int32_t)text->len};
    for (int level = 0; level < GRIDFUZZ_MOST_SECTIONS; level++) {
        if (sections[level].len) header[2] += 1 + (int32_t)(sections[level].len / sizeof(int32_t));
    }
    gridfuzz_write(header, sizeof header);
    for (int level = GRIDFUZZ_MOST_SECTIONS; level--;) {
        int32_t words = (int32_t)(sections[level].len / sizeof words);
        if (words) gridfuzz_write(&words, sizeof words);
        gridfuzz_write(sections[level].bytes, sections[level].len);
        sections[level].len = 0;
    }
    gridfuzz_write(text->bytes, text->len);
    text->len = 0;
}

/* Runs before the solution's own initialisers. */
__attribute__((constructor(101))) static void gridfuzz_greet(void) {
    const char *step_limit = getenv("GRIDFUZZ_STEPS");
    gridfuzz_probes.step_limit = step_limit ? atol(step_limit) : 0;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    gridfuzz_reply(0);
}
