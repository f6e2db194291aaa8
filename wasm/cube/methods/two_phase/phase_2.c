#include "cube/methods/two_phase/guide.h"

/* Closer than this, the large table seldom knows more than the small ones. */
enum { LARGE_TABLE_DEPTH = 7 };

typedef struct {
    unsigned corners;
    unsigned edges;
    unsigned order;
} State;

static uint32_t phase_2_turns_in(uint32_t face_turns) {
    uint32_t turns = 0;
    for (int i = 0; i < PHASE_2_TURN_COUNT; i++) turns |= (face_turns >> PHASE_2_TURNS[i] & 1) << i;
    return turns;
}

static const uint32_t *followers(void) {
    static uint32_t after[PHASE_2_TURN_COUNT];
    for (int i = after[0] ? PHASE_2_TURN_COUNT : 0; i < PHASE_2_TURN_COUNT; i++)
        after[i] = phase_2_turns_in(turns_after(PHASE_2_TURNS[i]));
    return after;
}

static inline int small_bound(const SmallTables *small, State state) {
    const int by_corners = distance_at(&small->corners, state.order, state.corners);
    const int by_edges = distance_at(&small->edges, state.order, state.edges);
    return MAX(by_corners, by_edges);
}

static inline int far_bound(const Guide *guide, State state) {
    if (guide->large) return phase_2_distance(guide->large, state.corners, state.edges);
    return guide->medium ? edges_and_corners_bound(guide->medium, state.corners, state.edges) : 0;
}

static inline State state_turned(const Turns *turns, State state, int turn) {
    return (State){turns->phase_2_corners[state.corners][turn], turns->phase_2_edges[state.edges][turn],
                   turns->phase_2_order[state.order][turn]};
}

static bool descend(Guide *guide, State state, int turns_left, uint32_t allowed, Move *turns) {
    if (turns_left == 0) return true;
    guide->work++;
    uint32_t good = 0;
    for (; allowed; allowed &= allowed - 1) {
        const int turn = __builtin_ctz(allowed);
        good |= (uint32_t)(small_bound(guide->small, state_turned(guide->turns, state, turn)) < turns_left) << turn;
    }
    const bool looks_further = guide->large ? turns_left >= LARGE_TABLE_DEPTH : guide->medium != NULL;
    for (uint32_t rest = looks_further ? good : 0; rest; rest &= rest - 1) {
        const int turn = __builtin_ctz(rest);
        good ^= (uint32_t)(far_bound(guide, state_turned(guide->turns, state, turn)) >= turns_left) << turn;
    }
    for (; good; good &= good - 1) {
        const int turn = __builtin_ctz(good);
        *turns = PHASE_2_TURNS[turn];
        if (descend(guide, state_turned(guide->turns, state, turn), turns_left - 1, followers()[turn], turns + 1))
            return true;
    }
    return false;
}

bool phase_2_solve(Guide *guide, Node node, int limit, int barred, Sequence *turns) {
    const State state = {node.corners, (unsigned)phase_2_edges(node), node.slice % ORDER_COUNT};
    guide->work++;
    const int near_bound = small_bound(guide->small, state);
    if (near_bound > limit) return false;
    const int far = far_bound(guide, state);
    for (int length = MAX(near_bound, far); length <= limit; length++) {
        turns->count = (uint8_t)length;
        if (descend(guide, state, length, phase_2_turns_in(~(7U << 3 * barred)), turns->items)) return true;
    }
    return false;
}
