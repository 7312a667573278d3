/* Runs a whole C or C++ program on each case, in a fork that is made before any of its code has run. This file is
 * compiled as either language. The protocol is described in worker/frames.rs. */

#include <sys/resource.h>
#include <sys/wait.h>

#include "gridfuzz_reports.h"

static void gridfuzz_send(int status, const char *text) {
    int32_t frame[20] = {0, status, 0, (int32_t)strlen(text)};
    memcpy(frame + 4, text, strlen(text));
    gridfuzz_write(frame, 4 * sizeof *frame + strlen(text));
}

/* Only a child returns from it, and goes on to the program's own initialisers. */
__attribute__((constructor(101))) static void gridfuzz_serve(void) {
    gridfuzz_send(GRIDFUZZ_FINE, "");
    gridfuzz_send(GRIDFUZZ_FINE, "");
    for (;;) {
        int32_t choice[4];
        gridfuzz_read(choice, sizeof choice);
        gridfuzz_probes.variant = choice[2];
        gridfuzz_probes.step_limit = choice[3];
        pid_t child = fork();
        if (!child) break;
        int status;
        struct rusage usage;
        if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &usage)) abort();
        double micros = (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
        char text[60];
        snprintf(text, sizeof text, "%d %f", status, (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) + micros / 1e6);
        gridfuzz_send(GRIDFUZZ_ENDED, text);
    }
    atexit(gridfuzz_send_report);
}

#ifdef GRIDFUZZ_VOID_MAIN
/* The status that `void main` leaves is whatever a register holds. The linker puts this in front of it. */
void __real_main(int count, char **arguments);

int __wrap_main(int count, char **arguments) {
    __real_main(count, arguments);
    return 0;
}
#endif
