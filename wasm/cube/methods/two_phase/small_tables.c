#include "cube/methods/two_phase/small_tables.h"

#include "cube/methods/two_phase/coordinates.h"

/* The last depths cost the most to tell apart, and prune the least. */
enum { PHASE_1_FAR = 7, PHASE_2_FAR = 9 };

/* A browser swaps in its optimised code only between calls, so one long call would run slowly to its end. */
enum { SLICE_WORK = 20000 };

static Distances built(Distances table, int goal_row) {
    table.list_neighbours = neighbours_by_turns;
    distances_begin(&table, goal_row);
    for (bool is_complete = false; !is_complete;) is_complete = distances_spread(&table, SLICE_WORK);
    return table;
}

static Distances phase_1_table(const Turns *turns, int columns, const uint16_t *column_turns) {
    return built(
        (Distances){
            .rows = CHOICE_COUNT, columns, PHASE_1_FAR, FACE_TURN_COUNT, column_turns, (const uint16_t *)turns->choice},
        SLICE_CHOICE);
}

static Distances phase_2_table(const Turns *turns, const uint16_t *column_turns) {
    return built((Distances){.rows = ORDER_COUNT,
                             PERMUTATION_COUNT,
                             PHASE_2_FAR,
                             PHASE_2_TURN_COUNT,
                             column_turns,
                             (const uint16_t *)turns->phase_2_order},
                 0);
}

const SmallTables *small_tables(void) {
    static SmallTables tables;
    if (tables.edges.nibbles) return &tables;
    const Turns *turns = turn_tables();
    tables.twist = phase_1_table(turns, TWIST_COUNT, (const uint16_t *)turns->twist);
    tables.flip = phase_1_table(turns, FLIP_COUNT, (const uint16_t *)turns->flip);
    tables.corners = phase_2_table(turns, (const uint16_t *)turns->phase_2_corners);
    tables.edges = phase_2_table(turns, (const uint16_t *)turns->phase_2_edges);
    return &tables;
}
