#ifndef SIXFACE_DIE_DIE_H
#define SIXFACE_DIE_DIE_H

#include <stdint.h>

#include "base/json.h"

/* The first four are the headings, clockwise from above. */
typedef enum { EAST, SOUTH, WEST, NORTH, TOP, BOTTOM, SIDE_COUNT } Side;
enum { HEADING_COUNT = 4, ORIENTATION_COUNT = 24 };

/* One of the 24 ways a die can lie. 0 is how it began; a face is named after the side that it began on. */
typedef uint8_t Orientation;

typedef struct {
    uint8_t face_on[ORIENTATION_COUNT][SIDE_COUNT];
    Orientation tipped[ORIENTATION_COUNT][HEADING_COUNT];
} DieTables;

const DieTables *die_tables(void);

extern const char *const SIDE_NAMES[SIDE_COUNT];

static inline Side heading_turned(Side heading, int quarters_clockwise) {
    return (Side)(((int)heading + quarters_clockwise) & 3);
}

static inline int heading_eastward(Side heading) { return (heading == EAST) - (heading == WEST); }
static inline int heading_southward(Side heading) { return (heading == SOUTH) - (heading == NORTH); }

/* Writes "faces": the number on each side. */
void die_write_faces(Json *json, Orientation orientation, const int32_t numbers[SIDE_COUNT]);
/* Writes "pose": the side that each face has come to, which is all that a drawing needs. */
void die_write_pose(Json *json, Orientation orientation);

#endif
