#ifndef SIXFACE_ROLL_READER_H
#define SIXFACE_ROLL_READER_H

#include "base/puzzle.h"

typedef struct {
    int rows;
    int columns;
    uint64_t moves;
    bool is_codetree; /* a square board, and the mirrored die */
    uint8_t *values;
    Span expected; /* an answer pasted after the board */
} RollInput;

bool roll_read(Job *job, RollInput *input);
Fit roll_fit(Job *job);

#endif
