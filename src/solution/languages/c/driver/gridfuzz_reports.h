/* The channel to the harness, and the probes that report on it. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "gridfuzz_probes.h"

enum { GRIDFUZZ_FINE = 0, GRIDFUZZ_MALFORMED = 1, GRIDFUZZ_PROBES = 6, GRIDFUZZ_ENDED = 7 };

enum { GRIDFUZZ_SLOTS = 2048, GRIDFUZZ_FAR = 1 << 30, GRIDFUZZ_MOST_EVENTS = 1500 };

static struct {
    int table[GRIDFUZZ_SLOTS], events[4 * GRIDFUZZ_MOST_EVENTS], event_words, variant;
    long steps, step_limit;
} gridfuzz_probes;

static void gridfuzz_read(void *bytes, size_t count) {
    for (size_t received = 0; received < count;) {
        ssize_t len = read(3, (char *)bytes + received, count - received);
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
    int32_t header[4] = {0, GRIDFUZZ_PROBES, 0, (int32_t)len};
    gridfuzz_write(header, sizeof header);
    gridfuzz_write(text, len);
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
