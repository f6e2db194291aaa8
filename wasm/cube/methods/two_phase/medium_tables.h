#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_MEDIUM_TABLES_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_MEDIUM_TABLES_H

#include "cube/methods/two_phase/distances.h"
#include "cube/methods/two_phase/symmetry.h"

enum { CORNER_CHOICE_COUNT = 70 }; /* of four slots among eight */

/* Two more lower bounds, too slow to build for a first answer and small enough for a phone. */
typedef struct {
    const Phase1Symmetries *symmetries;
    Distances twist_and_flip;                  /* its rows are the even twist classes */
    Distances edges;                           /* its rows are corner choices */
    uint8_t corner_choices[PERMUTATION_COUNT]; /* the slots that U's corners are in */
} MediumTables;

/* NULL until they are complete. */
const MediumTables *medium_tables(void);
/* Builds in proportion to the work that a search has just done, once searches have done more than a first answer's. */
void medium_tables_grow(int64_t search_work);

static inline int bound_through(const MediumTables *tables, Classed twist, unsigned flip, unsigned flip_change) {
    const unsigned column = tables->symmetries->flip_image[twist % SYMMETRY_COUNT][flip] ^ flip_change;
    return distance_at(&tables->twist_and_flip, twist / SYMMETRY_COUNT, column);
}

/* Flips may be counted along either side axis, which gives two bounds from one table. */
static inline int twist_and_flip_bound(const MediumTables *tables, unsigned twist, unsigned flip, unsigned choice) {
    const Classed odd = tables->symmetries->odd_twists.of_value[twist];
    const int by_even = bound_through(tables, tables->symmetries->even_twists.of_value[twist], flip, 0);
    const int by_odd =
        bound_through(tables, odd, flip, tables->symmetries->choice_image[choice][odd % SYMMETRY_COUNT].flip_change);
    return MAX(by_even, by_odd);
}

static inline int edges_and_corners_bound(const MediumTables *tables, unsigned corners, unsigned edges) {
    return distance_at(&tables->edges, tables->corner_choices[corners], edges);
}

#endif
