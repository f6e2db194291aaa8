/* The user's own memo. */
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_solve(data, size,
               (const char *const[]){"puzzle", "cube", "text", "R U F2 D", "play", "memo", "method", FUZZED,
                                     "memo.edges", FUZZED, "memo.corners", FUZZED, NULL});
    return 0;
}
