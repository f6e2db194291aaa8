#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_SYMMETRY_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_SYMMETRY_H

#include "cube/methods/two_phase/coordinates.h"

/* The turns and mirrors of the whole cube that keep the U-D axis keep every distance of both phases. */
enum { SYMMETRY_COUNT = 16, TWIST_CLASS_COUNT = 168, CORNER_CLASS_COUNT = 2768 };

/* A value's class, times 16, plus a symmetry that takes it to the class's leader. */
typedef uint16_t Classed;

typedef struct {
    uint16_t choice;
    uint16_t flip_change; /* a quarter turn of the cube flips the middle edges that are out, and their guests */
} ChoiceImage;

typedef struct {
    Classed twist_class[TWIST_COUNT];
    uint16_t twist_symmetries[TWIST_COUNT]; /* a bit for each one that gives the leader */
    uint16_t twist_leaders[TWIST_CLASS_COUNT];
    Classed corner_class[PERMUTATION_COUNT];
    uint16_t corner_symmetries[PERMUTATION_COUNT];
    uint16_t corner_leaders[CORNER_CLASS_COUNT];
    uint16_t flip_image[SYMMETRY_COUNT][FLIP_COUNT];
    ChoiceImage choice_image[CHOICE_COUNT][SYMMETRY_COUNT];
    uint16_t edges_image[SYMMETRY_COUNT][PERMUTATION_COUNT];
} Symmetries;

const Symmetries *symmetry_tables(void);

#endif
