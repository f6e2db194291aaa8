#ifndef SIXFACE_BASE_RANDOM_H
#define SIXFACE_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Both ends included. */
int random_between(Random *random, int low, int high);
/* Stirs in more seed, for draws among more than 2^64 things. */
void random_stir(Random *random, uint64_t seed);

#endif
