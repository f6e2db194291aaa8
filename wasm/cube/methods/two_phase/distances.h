#ifndef SIXFACE_CUBE_METHODS_TWO_PHASE_DISTANCES_H
#define SIXFACE_CUBE_METHODS_TWO_PHASE_DISTANCES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Where one turn takes a whole row. Columns are turned, looked up in `renaming`, if any, and XORed with `change`. */
typedef struct {
    int row;
    int turn;
    const uint16_t *renaming;
    unsigned change;
} Neighbour;

enum { MOST_NEIGHBOURS = 18 * 16 };

/* The fewest turns to the goal for each pair of coordinates, in four bits each, found breadth first. */
typedef struct Distances {
    uint8_t *nibbles;
    int rows;
    int columns;
    int far; /* all that is this far or further reads as this */
    int turn_count;
    const uint16_t *column_turns; /* `turn_count` for each column */
    const uint16_t *row_turns;    /* the same, for `neighbours_by_turns` */
    int (*list_neighbours)(const struct Distances *table, int row, Neighbour *neighbours);

    size_t row_bytes;
    int depth; /* of the entries being spread */
    int next_row;
} Distances;

int neighbours_by_turns(const Distances *table, int row, Neighbour *neighbours);
/* Gives the table room of its own, unless it has been lent some, and marks the goal, the first column of its row. */
void distances_begin(Distances *table, int goal_row);
/* Works on for about `work` entries. True when the table is complete. */
bool distances_spread(Distances *table, int64_t work);

static inline int nibble_at(const uint8_t *row, unsigned column) { return row[column / 2] >> (column % 2 * 4) & 15; }

static inline int distance_at(const Distances *table, unsigned row, unsigned column) {
    return nibble_at(table->nibbles + row * table->row_bytes, column);
}

#endif
