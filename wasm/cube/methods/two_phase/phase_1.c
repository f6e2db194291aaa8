#include "cube/methods/two_phase/guide.h"

enum {
    /* Leaving the goal and coming back any sooner does nothing that phase 2 can't do as fast. */
    SHORTEST_DETOUR = 5,
    /* So few states are this close to the goal that their good turns are worth remembering. */
    REMEMBERED_DEPTH = 5,
    REMEMBERED_BITS = 18,
};

Guide guide_make(void) {
    static uint64_t *remembered;
    const LargeTables *large = large_tables();
    if (large && !remembered) remembered = allocate((size_t)1 << REMEMBERED_BITS, sizeof *remembered);
    return (Guide){turn_tables(), small_tables(), large ? NULL : medium_tables(), large, remembered, 0};
}

static inline int small_bound(const SmallTables *small, unsigned twist, unsigned flip, unsigned choice) {
    const int by_twist = distance_at(&small->twist, choice, twist);
    const int by_flip = distance_at(&small->flip, choice, flip);
    return MAX(by_twist, by_flip);
}

int phase_1_bound(const Guide *guide, Node node) {
    const unsigned choice = node.slice / ORDER_COUNT;
    if (guide->large) return phase_1_distance(guide->large, node.twist, node.flip, choice);
    const int by_small = small_bound(guide->small, node.twist, node.flip, choice);
    const int by_medium = guide->medium ? twist_and_flip_bound(guide->medium, node.twist, node.flip, choice) : 0;
    return MAX(by_small, by_medium);
}

/* A bit for each bound that is worth following. */
static inline uint32_t worthwhile_bounds(int turns_left) {
    return ((2U << turns_left) - 1) & ~(uint32_t)(turns_left > 0 && turns_left < SHORTEST_DETOUR);
}

bool phase_1_is_worth_trying(int bound, int turns_left) { return worthwhile_bounds(turns_left) >> bound & 1; }

/* No branch depends on a lookup, so the processor waits for all the cache misses at once. */
static inline uint32_t look_up_turns(Guide *guide, Node node, int turns_left, uint32_t allowed) {
    const uint16_t *twists = guide->turns->twist[node.twist];
    const uint16_t *flips = guide->turns->flip[node.flip];
    const uint16_t *choices = guide->turns->choice[node.slice / ORDER_COUNT];
    const uint32_t worthwhile = worthwhile_bounds(turns_left - 1);
    uint32_t good = 0;
    guide->work++;
    if (guide->large) {
        const LargeTables large = *guide->large;
        for (; allowed; allowed &= allowed - 1) {
            const int turn = __builtin_ctz(allowed);
            good |= (worthwhile >> phase_1_distance(&large, twists[turn], flips[turn], choices[turn]) & 1) << turn;
        }
        return good;
    }
    for (; allowed; allowed &= allowed - 1) {
        const int turn = __builtin_ctz(allowed);
        good |= (worthwhile >> small_bound(guide->small, twists[turn], flips[turn], choices[turn]) & 1) << turn;
    }
    for (uint32_t rest = guide->medium ? good : 0; rest; rest &= rest - 1) {
        const int turn = __builtin_ctz(rest);
        good ^= (uint32_t)(twist_and_flip_bound(guide->medium, twists[turn], flips[turn], choices[turn]) >= turns_left)
                << turn;
    }
    return good;
}

uint32_t phase_1_good_turns(Guide *guide, Node node, int turns_left, uint32_t allowed) {
    if (!guide->large || turns_left > REMEMBERED_DEPTH) return look_up_turns(guide, node, turns_left, allowed);
    const uint64_t state = ((uint64_t)node.twist * FLIP_COUNT + node.flip) * CHOICE_COUNT + node.slice / ORDER_COUNT;
    const uint64_t key = state * 8 + (uint64_t)turns_left;
    uint64_t *entry = &guide->remembered[key * 0x9E3779B97F4A7C15U >> (64 - REMEMBERED_BITS)];
    if (*entry >> FACE_TURN_COUNT != key)
        *entry = key << FACE_TURN_COUNT | look_up_turns(guide, node, turns_left, ALL_FACE_TURNS);
    return (uint32_t)*entry & allowed;
}
