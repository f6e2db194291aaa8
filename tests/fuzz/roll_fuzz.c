/* Roll's input. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_solve(data, size, (const char *const[]){"puzzle", "roll", "text", FUZZED, NULL});
    return 0;
}
