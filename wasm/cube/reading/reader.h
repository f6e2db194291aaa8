#ifndef SIXFACE_CUBE_READING_READER_H
#define SIXFACE_CUBE_READING_READER_H

#include "base/puzzle.h"
#include "cube/model/colours.h"
#include "cube/reading/notation.h"

typedef struct {
    Cube cube;
    Scheme scheme;
    bool has_scramble; /* rather than stickers */
    Notation scramble;
} CubeInput;

bool cube_read(Job *job, CubeInput *input);
/* Reads an option that holds moves, or a link to some. */
bool cube_read_moves(Job *job, const char *option, Notation *notation);
Fit cube_fit(Job *job);

#endif
