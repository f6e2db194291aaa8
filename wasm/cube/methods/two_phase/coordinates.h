#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_COORDINATES_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_COORDINATES_H

#include "cube/model/pieces.h"

enum {
    TWIST_COUNT = 2187,
    FLIP_COUNT = 2048,
    ORDER_COUNT = 24,   /* of four edges */
    CHOICE_COUNT = 495, /* of four slots among twelve; the first 70 lie in U and D */
    SLICE_CHOICE = 494, /* the four middle slots */
    FOUR_COUNT = CHOICE_COUNT * ORDER_COUNT,
    PERMUTATION_COUNT = 40320, /* of the corners, or of the eight edges of U and D */
    PHASE_2_TURN_COUNT = 10,
};

/* A whole cube as six numbers. The last three place four edges each: their choice of slots x 24 + their order. */
typedef struct {
    uint16_t twist;
    uint16_t flip;
    uint16_t corners;
    uint16_t up;
    uint16_t down;
    uint16_t slice;
} Node;

extern const Move PHASE_2_TURNS[PHASE_2_TURN_COUNT];

/* What each turn makes of each value. */
typedef struct {
    uint16_t twist[TWIST_COUNT][FACE_TURN_COUNT];
    uint16_t flip[FLIP_COUNT][FACE_TURN_COUNT];
    uint16_t choice[CHOICE_COUNT][FACE_TURN_COUNT];
    uint16_t four[FOUR_COUNT][FACE_TURN_COUNT];
    uint16_t corners[PERMUTATION_COUNT][FACE_TURN_COUNT];
    uint16_t phase_2_corners[PERMUTATION_COUNT][PHASE_2_TURN_COUNT];
    uint16_t phase_2_edges[PERMUTATION_COUNT][PHASE_2_TURN_COUNT];
    uint16_t phase_2_order[ORDER_COUNT][PHASE_2_TURN_COUNT];
    Pieces pieces[FACE_TURN_COUNT];
} Turns;

const Turns *turn_tables(void);

Pieces pieces_times(const Pieces *first, const Pieces *then);
Node node_of(const Pieces *pieces);
int twist_of(const Pieces *pieces);
int corners_of(const Pieces *pieces);
/* The reverse, for one number at a time. Each leaves the other kind of piece alone. */
void set_twist(Pieces *pieces, int twist);
void set_flip(Pieces *pieces, int flip);
void set_corners(Pieces *pieces, int corners);
void set_slice(Pieces *pieces, int slice);
void set_phase_2_edges(Pieces *pieces, int edges);

static inline Node node_turned(const Turns *turns, Node node, int move) {
    return (Node){turns->twist[node.twist][move], turns->flip[node.flip][move], turns->corners[node.corners][move],
                  turns->four[node.up][move],     turns->four[node.down][move], turns->four[node.slice][move]};
}

/* In phase 2, D's edges fill whichever slots U's leave free. */
static inline int phase_2_edges(Node node) { return node.up * ORDER_COUNT + node.down % ORDER_COUNT; }

#endif
