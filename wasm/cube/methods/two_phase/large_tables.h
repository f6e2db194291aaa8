#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_LARGE_TABLES_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_LARGE_TABLES_H

#include "cube/methods/two_phase/symmetry.h"

enum { PHASE_2_NEAR = 9, PHASE_1_ROW_BYTES = FLIP_COUNT / 2, PHASE_2_ROW_BYTES = PERMUTATION_COUNT / 4 };

typedef struct {
    const Phase1Symmetries *phase_1_symmetries;
    const Phase2Symmetries *phase_2_symmetries;
    uint8_t *phase_1; /* four bits: the exact distance, up to 10 */
    uint8_t *phase_2; /* two bits: how far beyond PHASE_2_NEAR the corners and eight edges are, up to 3 */
} LargeTables;

/* NULL until they are complete. */
const LargeTables *large_tables(void);
/* Builds for some milliseconds, and returns the percentage done. */
int large_tables_build(void);

static inline int phase_1_distance(const LargeTables *tables, unsigned twist, unsigned flip, unsigned choice) {
    const Classed classed = tables->phase_1_symmetries->twists.of_value[twist];
    const ChoiceImage image = tables->phase_1_symmetries->choice_image[choice][classed % SYMMETRY_COUNT];
    const unsigned column = tables->phase_1_symmetries->flip_image[classed % SYMMETRY_COUNT][flip] ^ image.flip_change;
    const size_t row = (size_t)(classed / SYMMETRY_COUNT) * CHOICE_COUNT + image.choice;
    return tables->phase_1[row * PHASE_1_ROW_BYTES + column / 2] >> (column % 2 * 4) & 15;
}

/* A lower bound, which is 0 for all that is near. */
static inline int phase_2_distance(const LargeTables *tables, unsigned corners, unsigned edges) {
    const Classed classed = tables->phase_2_symmetries->corners.of_value[corners];
    const unsigned column = tables->phase_2_symmetries->edges_image[classed % SYMMETRY_COUNT][edges];
    const size_t row = classed / SYMMETRY_COUNT;
    const int beyond = tables->phase_2[row * PHASE_2_ROW_BYTES + column / 4] >> (column % 4 * 2) & 3;
    return beyond ? PHASE_2_NEAR + beyond : 0;
}

#endif
