#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_SYMMETRY_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_SYMMETRY_H

#include "cube/methods/two_phase/coordinates.h"

/*
 * The turns and mirrors of the whole cube that keep the U-D axis keep every distance of both phases. The even ones keep
 * the other two axes as well, so a flip's image under them does not depend on the middle edges.
 */
enum { SYMMETRY_COUNT = 16, TWIST_CLASS_COUNT = 168, EVEN_TWIST_CLASS_COUNT = 324, CORNER_CLASS_COUNT = 2768 };

/* A value's class, times 16, plus a symmetry that takes it to the class's leader. */
typedef uint16_t Classed;

typedef struct {
    Classed *of_value;
    uint16_t *symmetries; /* for each value, a bit for each one that gives the leader */
    uint16_t *leaders;
} Classes;

typedef struct {
    uint16_t choice;
    uint16_t flip_change; /* a quarter turn of the cube flips the middle edges that are out, and their guests */
} ChoiceImage;

typedef struct {
    Classes twists;
    Classes even_twists; /* under the even symmetries alone */
    Classes odd_twists;  /* the same classes, as the odd symmetries reach them */
    uint16_t flip_image[SYMMETRY_COUNT][FLIP_COUNT];
    ChoiceImage choice_image[CHOICE_COUNT][SYMMETRY_COUNT];
} Phase1Symmetries;

typedef struct {
    Classes corners;
    uint16_t edges_image[SYMMETRY_COUNT][PERMUTATION_COUNT];
} Phase2Symmetries;

const Phase1Symmetries *phase_1_symmetries(void);
const Phase2Symmetries *phase_2_symmetries(void);

#endif
