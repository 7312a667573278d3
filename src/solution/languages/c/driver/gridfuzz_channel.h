/* The protocol of worker/frames.rs, for the C and C++ drivers. */

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { GRIDFUZZ_FINE = 0, GRIDFUZZ_MALFORMED_CODES = 6, GRIDFUZZ_MAX_WORDS = 1 << 20 };

static struct {
    int count, rows, cols;
    uint16_t moves[3 << 16];
    /* The reply's header, then the cells. Each answer overwrites its own input. */
    uint16_t frame[3 + GRIDFUZZ_MAX_WORDS];
    char text[0xffff];
    size_t text_len;
} gridfuzz_batch;

static void gridfuzz_read(uint16_t *words, size_t count) {
    for (size_t received = 0; received < 2 * count;) {
        ssize_t len = read(3, (char *)words + received, 2 * count - received);
        if (len <= 0) _exit(0);
        received += (size_t)len;
    }
}

static void gridfuzz_write(const void *bytes, size_t count) {
    for (size_t sent = 0; sent < count;) {
        ssize_t len = write(4, (const char *)bytes + sent, count - sent);
        if (len <= 0) _exit(0);
        sent += (size_t)len;
    }
}

static uint16_t *gridfuzz_cells(int index) {
    return gridfuzz_batch.frame + 3 + index * gridfuzz_batch.rows * gridfuzz_batch.cols;
}

static void gridfuzz_receive(void) {
    uint16_t header[3];
    gridfuzz_read(header, 3);
    gridfuzz_batch.count = header[0];
    gridfuzz_batch.rows = header[1];
    gridfuzz_batch.cols = header[2];
    gridfuzz_read(gridfuzz_batch.moves, 3 * (size_t)header[0]);
    gridfuzz_read(gridfuzz_cells(0), (size_t)header[0] * header[1] * header[2]);
}

/* Adds to the JSON of a malformed answer. */
static void gridfuzz_say(const char *text) {
    size_t len = strlen(text);
    if (gridfuzz_batch.text_len + len > sizeof gridfuzz_batch.text) return;
    memcpy(gridfuzz_batch.text + gridfuzz_batch.text_len, text, len);
    gridfuzz_batch.text_len += len;
}

static void gridfuzz_say_cell(int is_first, long code) {
    char text[32];
    snprintf(text, sizeof text, is_first ? "%ld" : ",%ld", code);
    gridfuzz_say(text);
}

static void gridfuzz_reply(int done) {
    uint16_t *frame = gridfuzz_batch.frame;
    fflush(stdout);
    frame[0] = (uint16_t)done;
    frame[1] = gridfuzz_batch.text_len ? GRIDFUZZ_MALFORMED_CODES : GRIDFUZZ_FINE;
    frame[2] = (uint16_t)gridfuzz_batch.text_len;
    gridfuzz_write(frame, 2 * (size_t)(gridfuzz_cells(done) - frame));
    gridfuzz_write(gridfuzz_batch.text, gridfuzz_batch.text_len);
    gridfuzz_batch.text_len = 0;
}

/* Runs before the solution's own initialisers. */
__attribute__((constructor(101))) static void gridfuzz_greet(void) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    gridfuzz_reply(0);
}
