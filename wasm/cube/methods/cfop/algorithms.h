#ifndef SIXFACE_CUBE_METHODS_CFOP_ALGORITHMS_H
#define SIXFACE_CUBE_METHODS_CFOP_ALGORITHMS_H

#include "cube/plan.h"

enum { OLL_COUNT = 57, PLL_COUNT = 21, EDGE_SHAPE_COUNT = 3, CORNER_SWAP_COUNT = 2 };

/* Each ends in the hold that it began in, and neither starts nor ends with a turn of U. */
extern const Algorithm OLL_ALGORITHMS[OLL_COUNT];
extern const Algorithm PLL_ALGORITHMS[PLL_COUNT];
/* The first looks of the two-look last layer. Its second looks are seven OLL and four PLL cases. */
extern const Algorithm EDGE_SHAPE_ALGORITHMS[EDGE_SHAPE_COUNT];
extern const Algorithm CORNER_SWAP_ALGORITHMS[CORNER_SWAP_COUNT];

#endif
