/* A trace, a claimed total, and the names of the trace's columns. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_solve(data, size,
               (const char *const[]){"puzzle", "roll", "text", "3 4 12 3 3 1 6 2 3 1 1 5 5 4 1", "trace", FUZZED,
                                     "claimed", FUZZED, "traceColumns", FUZZED, NULL});
    return 0;
}
