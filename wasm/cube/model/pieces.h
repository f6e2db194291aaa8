#ifndef SIXFACE_CUBE_MODEL_PIECES_H
#define SIXFACE_CUBE_MODEL_PIECES_H

#include "base/random.h"
#include "cube/model/cube.h"

/* The piece in each slot, and how many steps clockwise from the slot's leading sticker the piece's own lies. */
typedef struct {
    uint8_t edges[EDGE_COUNT];
    uint8_t flips[EDGE_COUNT];
    uint8_t corners[CORNER_COUNT];
    uint8_t twists[CORNER_COUNT];
} Pieces;

/* The cube's centres must be home. */
Pieces pieces_of(const Cube *cube);
bool permutation_is_odd(const uint8_t *items, int count);
/* Every cube that can be solved is equally likely. */
Cube cube_random(Random *random);

#endif
