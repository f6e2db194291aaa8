#ifndef SIXFACE_STAMP_SUBSETS_H
#define SIXFACE_STAMP_SUBSETS_H

#include <stdint.h>

#include "base/memory.h"

enum { GROUP_MAX_DICE = 20 };

/* What a die earns from some cells, unless one of its rivals for them is pressed later. */
typedef struct {
    uint32_t rivals;
    int32_t value;
} Claim;

typedef struct {
    Claim *claims;
    int count;
} Claims;

/* Writes a best order of a group's dice, first press first. */
void subsets_best_order(const Claims *dice, int count, int *order);

#endif
