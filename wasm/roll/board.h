#ifndef SIXFACE_ROLL_BOARD_H
#define SIXFACE_ROLL_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"

/* A region's number above a value. The page hands the cells to the GPU as they are. */
typedef uint32_t Cell;
enum { CELL_VALUE_BITS = 4 };

typedef struct {
    int rows;
    int columns;
    const Cell *cells;
    const uint32_t *region_sizes;
    uint32_t region_count;
} Board;

static inline int cell_value(Cell cell) { return (int)(cell & ((1U << CELL_VALUE_BITS) - 1)); }
static inline uint32_t cell_region(Cell cell) { return cell >> CELL_VALUE_BITS; }
static inline Cell board_cell(const Board *board, int row, int column) {
    return board->cells[row * board->columns + column];
}

/* Labels the regions of `values`, which run row by row. */
Board board_make(Arena *arena, int rows, int columns, const uint8_t *values, bool diagonals_join);

#endif
