/* Stamp's input, and a press order. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_solve(data, size, (const char *const[]){"puzzle", "stamp", "text", FUZZED, "order", FUZZED, NULL});
    return 0;
}
