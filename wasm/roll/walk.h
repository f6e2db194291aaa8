#ifndef SIXFACE_ROLL_WALK_H
#define SIXFACE_ROLL_WALK_H

#include "roll/rules.h"

typedef struct {
    Die die;
    uint64_t score; /* enough until the first lap ends */
} Checkpoint;

/* After `start` moves the walk repeats every `length` moves. No length: it does not repeat in time. */
typedef struct {
    uint64_t start;
    uint64_t length;
    uint64_t gain;
} Lap;

typedef struct {
    Rules rules;
    uint64_t moves;
    Lap lap;
    const Checkpoint *checkpoints;
    size_t checkpoint_count;
} Walk;

typedef struct {
    Die die;
    Total score;
} RollState;

Walk walk_make(Arena *arena, Rules rules, uint64_t moves);
RollState walk_at(const Walk *walk, uint64_t step);
/* Makes one move from `state`. */
RollMove walk_on(const Walk *walk, RollState *state);
/* Writes the members of a state, with rows and columns from 1. */
void roll_write_state(Json *json, const Rules *rules, RollState state);

#endif
