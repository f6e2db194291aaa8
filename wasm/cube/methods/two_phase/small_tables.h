#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_SMALL_TABLES_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_SMALL_TABLES_H

#include "cube/methods/two_phase/distances.h"

/* Lower bounds that take half a megabyte each. Their rows are the middle edges' slots, or in phase 2 their order. */
typedef struct {
    Distances twist;
    Distances flip;
    Distances corners;
    Distances edges;
} SmallTables;

const SmallTables *small_tables(void);

#endif
