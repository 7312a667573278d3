/* The protocol of worker/frames.rs, with the probes' report, for the C and C++ drivers. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gridfuzz_probes.h"

enum { GRIDFUZZ_FINE = 0, GRIDFUZZ_MALFORMED_CODES = 6, GRIDFUZZ_PROBES = 7, GRIDFUZZ_MAX_WORDS = 1 << 20 };

static struct {
    int count, rows, cols;
    uint16_t moves[3 << 16];
    /* The reply's header, then the cells. Each answer overwrites its own input. */
    uint16_t frame[3 + GRIDFUZZ_MAX_WORDS];
    char text[0xffff];
    size_t text_len;
} gridfuzz_batch;

enum { GRIDFUZZ_SLOTS = 2048, GRIDFUZZ_FAR = 1 << 30, GRIDFUZZ_MOST_EVENTS = 1500 };

static struct {
    int table[GRIDFUZZ_SLOTS], events[4 * GRIDFUZZ_MOST_EVENTS], event_words, variant;
    long steps, step_limit;
} gridfuzz_probes;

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
    for (gridfuzz_read(header, 3); header[0] == 0; gridfuzz_read(header, 3)) {
        gridfuzz_probes.variant = header[1];
        gridfuzz_probes.step_limit = 256L * header[2];
    }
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

static void gridfuzz_send_report(void) {
    static char text[12 * (2 * GRIDFUZZ_SLOTS + 4 * GRIDFUZZ_MOST_EVENTS) + 2];
    size_t len = 0;
    if (!gridfuzz_probes.steps) return;
    for (int slot = 0; slot < GRIDFUZZ_SLOTS; slot++) {
        int value = gridfuzz_probes.table[slot];
        if (value) len += (size_t)snprintf(text + len, sizeof text - len, "%d %d ", slot, value);
    }
    text[len++] = ';';
    for (int word = 0; word < gridfuzz_probes.event_words; word++) {
        len += (size_t)snprintf(text + len, sizeof text - len, "%d ", gridfuzz_probes.events[word]);
    }
    uint16_t header[3] = {0, GRIDFUZZ_PROBES, (uint16_t)(len < 0xffff ? len : 0xffff)};
    gridfuzz_write(header, sizeof header);
    gridfuzz_write(text, header[2]);
    memset(gridfuzz_probes.table, 0, sizeof gridfuzz_probes.table);
    gridfuzz_probes.steps = gridfuzz_probes.event_words = 0;
}

int gridfuzz_step(int slot) {
    gridfuzz_probes.table[slot]++;
    if (++gridfuzz_probes.steps <= gridfuzz_probes.step_limit) return 1;
    gridfuzz_send_report();
    _exit(1);
}

int gridfuzz_within(int first, int last) {
    return first <= gridfuzz_probes.variant && gridfuzz_probes.variant <= last;
}

int gridfuzz_compare_numbers(int slot, double left, double right) {
    double distance = left < right ? right - left : left - right;
    int closeness = distance < (int)GRIDFUZZ_FAR ? GRIDFUZZ_FAR - (int)distance : 1;
    int *closest = &gridfuzz_probes.table[slot + (left >= right) + (left > right)];
    if (closeness > *closest) *closest = closeness;
    return 1;
}

int gridfuzz_cell_numbers(int site, int row, int col, int value) {
    int event[4] = {site, row, col, value};
    if (gridfuzz_probes.event_words == 4 * GRIDFUZZ_MOST_EVENTS) return 1;
    memcpy(gridfuzz_probes.events + gridfuzz_probes.event_words, event, sizeof event);
    gridfuzz_probes.event_words += 4;
    return 1;
}

static void gridfuzz_reply(int done) {
    gridfuzz_send_report();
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
    const char *step_limit = getenv("GRIDFUZZ_STEPS");
    gridfuzz_probes.step_limit = step_limit ? atol(step_limit) : 0;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    gridfuzz_reply(0);
}
