#include "cube/methods/two_phase/medium_tables.h"

enum {
    TWIST_AND_FLIP_FAR = 9,
    EDGES_FAR = 11,
    FREE_SEARCH_WORK = 100000, /* nearly every first answer takes less */
    ENTRIES_PER_NODE = 50,     /* building then takes about as long as searching */
};

static struct {
    MediumTables *tables;
    uint16_t corner_choice_turns[CORNER_CHOICE_COUNT][PHASE_2_TURN_COUNT];
    int64_t search_work;
    bool is_complete;
} building;

static int list_twist_neighbours(const Distances *table, int row, Neighbour *neighbours) {
    const Phase1Symmetries *symmetries = phase_1_symmetries();
    const Classes *twists = &symmetries->even_twists;
    int count = 0;
    for (int turn = 0; turn < table->turn_count; turn++) {
        const int twist = turn_tables()->twist[twists->leaders[row]][turn];
        for (unsigned bits = twists->symmetries[twist]; bits; bits &= bits - 1)
            neighbours[count++] = (Neighbour){twists->of_value[twist] / SYMMETRY_COUNT, turn,
                                              symmetries->flip_image[__builtin_ctz(bits)], 0};
    }
    return count;
}

/* Choices are numbered as they are met, so the solved one is 0. */
static void number_corner_choices(uint8_t *choices) {
    uint8_t numbers[1 << CORNER_COUNT] = {0}; /* plus 1 */
    uint8_t count = 0;
    for (int corners = 0; corners < PERMUTATION_COUNT; corners++) {
        Pieces pieces;
        set_corners(&pieces, corners);
        unsigned slots = 0;
        for (int slot = 0; slot < CORNER_COUNT; slot++)
            slots |= (unsigned)(pieces.corners[slot] < CORNER_COUNT / 2) << slot;
        if (!numbers[slots]) numbers[slots] = ++count;
        choices[corners] = numbers[slots] - 1;
    }
    for (int corners = 0; corners < PERMUTATION_COUNT; corners++)
        for (int turn = 0; turn < PHASE_2_TURN_COUNT; turn++)
            building.corner_choice_turns[choices[corners]][turn] =
                choices[turn_tables()->phase_2_corners[corners][turn]];
}

static MediumTables *begin_tables(void) {
    MediumTables *tables = allocate(1, sizeof *tables);
    tables->symmetries = phase_1_symmetries();
    number_corner_choices(tables->corner_choices);
    tables->twist_and_flip = (Distances){.rows = EVEN_TWIST_CLASS_COUNT,
                                         FLIP_COUNT,
                                         TWIST_AND_FLIP_FAR,
                                         FACE_TURN_COUNT,
                                         (const uint16_t *)turn_tables()->flip,
                                         .list_neighbours = list_twist_neighbours};
    tables->edges = (Distances){.rows = CORNER_CHOICE_COUNT,
                                PERMUTATION_COUNT,
                                EDGES_FAR,
                                PHASE_2_TURN_COUNT,
                                (const uint16_t *)turn_tables()->phase_2_edges,
                                (const uint16_t *)building.corner_choice_turns,
                                neighbours_by_turns};
    distances_begin(&tables->twist_and_flip, 0);
    distances_begin(&tables->edges, 0);
    return tables;
}

void medium_tables_grow(int64_t search_work) {
    building.search_work += search_work;
    if (building.is_complete || building.search_work < FREE_SEARCH_WORK) return;
    if (!building.tables) building.tables = begin_tables();
    const int64_t entries = search_work * ENTRIES_PER_NODE;
    building.is_complete = distances_spread(&building.tables->twist_and_flip, entries) &&
                           distances_spread(&building.tables->edges, entries);
}

const MediumTables *medium_tables(void) { return building.is_complete ? building.tables : NULL; }
