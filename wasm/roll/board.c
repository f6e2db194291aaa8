#include "roll/board.h"

/* A region's root is its first cell, so a parent always comes before its child. */
static uint32_t root_of(uint32_t *parents, uint32_t cell) {
    while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
    return cell;
}

static void join_if_alike(uint32_t *parents, const uint8_t *values, int cell, int earlier) {
    if (values[cell] != values[earlier]) return;
    const uint32_t a = root_of(parents, (uint32_t)cell);
    const uint32_t b = root_of(parents, (uint32_t)earlier);
    parents[MAX(a, b)] = MIN(a, b);
}

static void join_row(uint32_t *parents, const uint8_t *values, int row, int columns, bool diagonals_join) {
    for (int column = 0; column < columns; column++) {
        const int cell = row * columns + column;
        parents[cell] = (uint32_t)cell;
        if (column > 0) join_if_alike(parents, values, cell, cell - 1);
        if (row == 0) continue;
        join_if_alike(parents, values, cell, cell - columns);
        if (diagonals_join && column > 0) join_if_alike(parents, values, cell, cell - columns - 1);
        if (diagonals_join && column + 1 < columns) join_if_alike(parents, values, cell, cell - columns + 1);
    }
}

Board board_make(Arena *arena, int rows, int columns, const uint8_t *values, bool diagonals_join) {
    const size_t count = (size_t)rows * (size_t)columns;
    Cell *cells = ARENA_ARRAY(arena, Cell, count);
    uint32_t *sizes = ARENA_ARRAY(arena, uint32_t, count);
    for (int row = 0; row < rows; row++) join_row(cells, values, row, columns, diagonals_join);

    /* Parents turn into cells in place. */
    uint32_t region_count = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t region = cells[i] == i ? region_count++ : cell_region(cells[cells[i]]);
        cells[i] = region << CELL_VALUE_BITS | values[i];
        sizes[region]++;
    }
    return (Board){rows, columns, cells, sizes, region_count};
}
