#include "cube/methods/cfop/pairs.h"

#include <string.h>

static const char *const TRIGGER_MOVES[] = {
    "U",      "U'",      "U2",      "R U R'",    "R U' R'",   "R U2 R'",   "R' U R",    "R' U' R", "R' U2 R",
    "L U L'", "L U' L'", "L U2 L'", "L' U L",    "L' U' L",   "L' U2 L",   "F U F'",    "F U' F'", "F U2 F'",
    "F' U F", "F' U' F", "F' U2 F", "R' F R F'", "F R' F' R", "L F' L' F", "F' L F L'",
};
enum { TRIGGER_COUNT = COUNT_OF(TRIGGER_MOVES), UNREACHED = 255 };

typedef struct {
    Sequence moves;
    Cube came_from;
    Cube goes_to;
    unsigned disturbed_slots;
    int cost;
} Trigger;

/* By the places of a pair's leading stickers. */
typedef struct {
    uint8_t cost[STICKER_COUNT][STICKER_COUNT];
    uint8_t trigger[STICKER_COUNT][STICKER_COUNT];
    bool is_ready;
} PairTable;

int handling_cost(Moves moves) {
    int cost = MOVE_COST * moves_length(moves);
    for (int i = 0; i < moves.count; i++) cost += 2 * (move_layer(moves.items[i]) == FACE_F);
    return cost;
}

static const Trigger *triggers(void) {
    static Trigger all[TRIGGER_COUNT];
    if (all[TRIGGER_COUNT - 1].cost) return all;
    for (int i = 0; i < TRIGGER_COUNT; i++) {
        Trigger *trigger = &all[i];
        trigger->moves = sequence_of(TRIGGER_MOVES[i]);
        trigger->came_from = cube_after(cube_solved(), moves_in(&trigger->moves));
        trigger->goes_to = cube_inverse(&trigger->came_from);
        trigger->disturbed_slots = ~cube_solved_slots(&trigger->came_from) & 15;
        trigger->cost = handling_cost(moves_in(&trigger->moves));
    }
    return all;
}

static void extend_backwards(PairTable *table, int corner, int edge, unsigned solved_slots) {
    for (int i = 0; i < TRIGGER_COUNT; i++) {
        const Trigger *trigger = &triggers()[i];
        const int cost = table->cost[corner][edge] + trigger->cost;
        const int corner_before = trigger->came_from.at[corner];
        const int edge_before = trigger->came_from.at[edge];
        if (trigger->disturbed_slots & solved_slots || cost >= table->cost[corner_before][edge_before]) continue;
        table->cost[corner_before][edge_before] = (uint8_t)cost;
        table->trigger[corner_before][edge_before] = (uint8_t)i;
    }
}

/* Dijkstra's search, from the solved pair outwards. */
static const PairTable *pair_table(int slot, unsigned solved_slots) {
    static PairTable tables[SLOT_COUNT][1 << SLOT_COUNT];
    PairTable *table = &tables[slot][solved_slots];
    if (table->is_ready) return table;
    memset(table->cost, UNREACHED, sizeof table->cost);
    table->cost[layers()->slot_corners[slot]][layers()->slot_edges[slot]] = 0;
    const uint8_t *costs = (const uint8_t *)table->cost;
    for (int cost = 0; cost < UNREACHED; cost += 2)
        for (int pair = 0; pair < STICKER_COUNT * STICKER_COUNT; pair++)
            if (costs[pair] == cost) extend_backwards(table, pair / STICKER_COUNT, pair % STICKER_COUNT, solved_slots);
    table->is_ready = true;
    return table;
}

Sequence cfop_insert_pair(const Cube *view, int slot) {
    const PairTable *table = pair_table(slot, cube_solved_slots(view));
    Sticker corner = cube_find(view, layers()->slot_corners[slot]);
    Sticker edge = cube_find(view, layers()->slot_edges[slot]);
    Sequence moves = {0};
    while (table->cost[corner][edge] && table->cost[corner][edge] != UNREACHED) {
        const Trigger *trigger = &triggers()[table->trigger[corner][edge]];
        for (int i = 0; i < trigger->moves.count; i++) sequence_merge(&moves, trigger->moves.items[i]);
        corner = trigger->goes_to.at[corner];
        edge = trigger->goes_to.at[edge];
    }
    return moves;
}
