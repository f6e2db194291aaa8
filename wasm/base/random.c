#include "base/random.h"

/* SplitMix64, with the constants of Steele, Lea and Flood. */
static uint64_t next_bits(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

int random_between(Random *random, int low, int high) {
    return low + (int)(next_bits(random) % ((uint64_t)(high - low) + 1));
}

void random_stir(Random *random, uint64_t seed) { random->state = next_bits(random) ^ seed; }
