#ifndef SIXFACE_STAMP_PATHS_H
#define SIXFACE_STAMP_PATHS_H

#include "stamp/reader.h"

/* A die at rest on one cell of its path. */
typedef struct {
    int32_t x;
    int32_t y;
    int32_t cell; /* the same number for every die that comes here */
    int32_t value;
    Orientation orientation;
} Rest;

typedef struct {
    Rest *rests;
    int count;
    int group; /* the first die that it meets, directly or through others; perhaps itself */
} Path;

typedef struct {
    Path paths[STAMP_MAX_DICE];
    int count;
    int cell_count;
} Paths;

void paths_trace(Arena *arena, const DataSet *set, Paths *paths);
/* Lists the dice of a group, and returns how many there are. */
int paths_in_group(const Paths *paths, int group, int *dice);
/* The value that an order leaves on each cell. */
int32_t *paths_pressed(Arena *arena, const Paths *paths, Order order);
int64_t paths_score(Arena *arena, const Paths *paths, Order order);

#endif
