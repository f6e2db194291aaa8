#include "cube/methods/two_phase/distances.h"

#include <string.h>

#include "base/memory.h"

#define EVERY_NIBBLE 0x1111111111111111U

enum { BATCH = 256 };

int neighbours_by_turns(const Distances *table, int row, Neighbour *neighbours) {
    for (int turn = 0; turn < table->turn_count; turn++)
        neighbours[turn] = (Neighbour){.row = table->row_turns[row * table->turn_count + turn], .turn = turn};
    return table->turn_count;
}

/* Without a branch, whose outcome nothing could predict. */
static inline void lower(uint8_t *row, unsigned column, unsigned far, unsigned depth) {
    const unsigned shift = column % 2 * 4;
    const unsigned byte = row[column / 2];
    row[column / 2] = (uint8_t)(byte - (((byte >> shift & 15) == far) * (far - depth) << shift));
}

void distances_begin(Distances *table, int goal_row) {
    table->row_bytes = ((size_t)table->columns + 15) / 16 * 8;
    const size_t size = (size_t)table->rows * table->row_bytes;
    if (!table->nibbles) table->nibbles = allocate(size, 1);
    table->depth = table->next_row = 0;
    memset(table->nibbles, table->far * 0x11, size);
    lower(table->nibbles + (size_t)goal_row * table->row_bytes, 0, (unsigned)table->far, 0);
}

static void spread_to(const Distances *table, Neighbour neighbour, const uint32_t *batch, int count) {
    uint8_t *row = table->nibbles + (size_t)neighbour.row * table->row_bytes;
    const uint16_t *turned = table->column_turns + neighbour.turn;
    const unsigned far = (unsigned)table->far;
    const unsigned depth = (unsigned)table->depth + 1;
    if (neighbour.renaming)
        for (int i = 0; i < count; i++) lower(row, neighbour.renaming[turned[batch[i]]] ^ neighbour.change, far, depth);
    else
        for (int i = 0; i < count; i++) lower(row, turned[batch[i]], far, depth);
}

/* Lists the next entries at the present depth, as offsets into the column's turns. Words are little-endian. */
static int gather(const Distances *table, const uint8_t *row, size_t *byte, uint32_t *batch) {
    const uint64_t wanted = (uint64_t)table->depth * EVERY_NIBBLE;
    const size_t end = table->row_bytes;
    int count = 0;
    size_t at = *byte;
    for (; at < end && count <= BATCH - 16; at += 8) {
        uint64_t word = 0;
        memcpy(&word, row + at, sizeof word);
        word ^= wanted;
        word |= word >> 2;
        for (uint64_t hits = ~(word | word >> 1) & EVERY_NIBBLE; hits; hits &= hits - 1)
            batch[count++] = (uint32_t)(at * 2 + (size_t)__builtin_ctzll(hits) / 4) * (uint32_t)table->turn_count;
    }
    *byte = at;
    return count;
}

static int64_t spread_row(const Distances *table, int index) {
    Neighbour neighbours[MOST_NEIGHBOURS];
    int neighbour_count = 0;
    int64_t work = (int64_t)table->row_bytes / 8;
    for (size_t byte = 0; byte < table->row_bytes;) {
        uint32_t batch[BATCH];
        const int count = gather(table, table->nibbles + (size_t)index * table->row_bytes, &byte, batch);
        if (!count) break;
        if (!neighbour_count) neighbour_count = table->list_neighbours(table, index, neighbours);
        for (int i = 0; i < neighbour_count; i++) spread_to(table, neighbours[i], batch, count);
        work += (int64_t)count * neighbour_count;
    }
    return work;
}

bool distances_spread(Distances *table, int64_t work) {
    while (table->depth + 1 < table->far && work > 0) {
        work -= spread_row(table, table->next_row++);
        if (table->next_row < table->rows) continue;
        table->next_row = 0;
        table->depth++;
    }
    return table->depth + 1 >= table->far;
}
