#include "cube/methods/two_phase/search.h"

#include <string.h>

#include "cube/methods/two_phase/guide.h"

enum {
    /* A longer phase 2 costs more than trying other ends of phase 1. */
    LONGEST_PHASE_2 = 12,
    /* The few cubes with no answer by now, such as the superflip, are allowed a longer phase 2 each round. */
    LAST_USUAL_ROUND = 11,
    /* Rounds before this are so quick that a nearly solved cube may as well get its short answer. */
    FIRST_ROUND_TO_STOP = 7,
    NO_FACE = FACE_COUNT,
};

/* The round in which each further premove starts to pay for setting up its roots. */
static const int PREMOVE_ROUNDS[MOST_PREMOVES] = {9, 10};

static int hold_of_view(int view) {
    static const Face UP_AND_FRONT[][2] = {{FACE_U, FACE_F}, {FACE_R, FACE_U}, {FACE_F, FACE_R}};
    return hold_showing(UP_AND_FRONT[view / 2][0], UP_AND_FRONT[view / 2][1]);
}

void search_begin(Search *search, const Cube *view, int longest_wanted, int good_enough) {
    search->root_count = 0;
    for (int i = 0; i < VIEW_COUNT; i++) {
        const Cube held = cube_times(view, hold_cube(hold_of_view(i)));
        Cube seen = cube_by_centres(&held);
        if (i % 2) seen = cube_inverse(&seen);
        search->views[i] = pieces_of(&seen);
        int twin = 0; /* a symmetric cube looks the same from several views */
        while (memcmp(&search->views[twin], &search->views[i], sizeof(Pieces)) != 0) twin++;
        if (twin == i) search->roots[search->root_count++] = (Root){node_of(&search->views[i]), .view = (uint8_t)i};
    }
    search->premoves_in_use = search->length = search->next_root = search->level_count = 0;
    search->longest_wanted = longest_wanted;
    search->good_enough = good_enough;
    search->has_best = false;
}

/* The premove that follows phase 2 is a quarter turn of a side, or else phase 2 could make it. */
static uint32_t next_premoves(const Root *root) {
    if (root->premove_count) return turns_after(root->premoves[root->premove_count - 1]);
    uint32_t turns = ALL_FACE_TURNS;
    for (int i = 0; i < PHASE_2_TURN_COUNT; i++) turns &= ~(1U << PHASE_2_TURNS[i]);
    return turns;
}

static void add_premove(Search *search) {
    const Pieces *turns = turn_tables()->pieces;
    for (int i = 0, count = search->root_count; i < count; i++) {
        if (search->roots[i].premove_count != search->premoves_in_use) continue;
        for (uint32_t rest = next_premoves(&search->roots[i]); rest; rest &= rest - 1) {
            Root root = search->roots[i];
            root.premoves[root.premove_count++] = (Move)__builtin_ctz(rest);
            Pieces pieces = search->views[root.view];
            for (int k = root.premove_count - 1; k >= 0; k--) pieces = pieces_times(&turns[root.premoves[k]], &pieces);
            root.node = node_of(&pieces);
            search->roots[search->root_count++] = root;
        }
    }
    search->premoves_in_use++;
}

static void keep_solution(Search *search, const Sequence *phase_2) {
    const Root *root = &search->roots[search->next_root - 1];
    Sequence turns = {0};
    for (int i = 0; i < search->level_count; i++) sequence_merge(&turns, search->levels[i].turn);
    for (int i = 0; i < phase_2->count; i++) sequence_merge(&turns, phase_2->items[i]);
    for (int i = 0; i < root->premove_count; i++) sequence_merge(&turns, root->premoves[i]);
    if (root->view % 2) turns = sequence_inverse(moves_in(&turns));
    const Cube *held = hold_cube(hold_of_view(root->view));
    for (Move *turn = turns.items; turn < turns.items + turns.count; turn++)
        *turn = move_of((int)sticker_face(held->at[centre_of((Face)move_layer(*turn))]), move_quarters(*turn));
    search->best = turns;
    search->has_best = true;
    search->longest_wanted = turns.count - 1;
}

static bool try_phase_2(Search *search, Guide *guide, Node node, int last_face) {
    Sequence turns;
    const int patience = search->has_best ? 0 : MAX(0, search->length - LAST_USUAL_ROUND);
    const int limit = MIN(search->longest_wanted - search->length, LONGEST_PHASE_2 + patience);
    if (!phase_2_solve(guide, node, limit, last_face, &turns)) return false;
    keep_solution(search, &turns);
    return true;
}

static void enter_next_root(Search *search, Guide *guide) {
    if (search->next_root == search->root_count) {
        const int in_use = search->premoves_in_use;
        if (in_use < MOST_PREMOVES && search->length >= PREMOVE_ROUNDS[in_use]) {
            add_premove(search);
        } else {
            search->length++;
            search->next_root = 0;
        }
        return;
    }
    const Root *root = &search->roots[search->next_root++];
    const int turns_left = search->length - root->premove_count;
    if (!phase_1_is_worth_trying(phase_1_bound(guide, root->node), turns_left)) return;
    if (turns_left == 0) try_phase_2(search, guide, root->node, NO_FACE);
    else
        search->levels[search->level_count++] =
            (Level){root->node, .untried = phase_1_good_turns(guide, root->node, turns_left, ALL_FACE_TURNS)};
}

/* Goes depth first until the root is exhausted, a solution is found, or the work is spent. */
static void explore_root(Search *search, Guide *guide, int64_t work) {
    const int depth = search->length - search->roots[search->next_root - 1].premove_count;
    while (search->level_count && guide->work < work) {
        Level *level = &search->levels[search->level_count - 1];
        if (!level->untried) {
            search->level_count--;
            continue;
        }
        const Move turn = level->turn = (Move)__builtin_ctz(level->untried);
        level->untried &= level->untried - 1;
        const Node node = node_turned(guide->turns, level->node, turn);
        const int turns_left = depth - search->level_count;
        if (turns_left) {
            level[1].node = node;
            level[1].untried = phase_1_good_turns(guide, node, turns_left, turns_after(turn));
            search->level_count += level[1].untried != 0;
        } else if (try_phase_2(search, guide, node, move_layer(turn))) {
            return;
        }
    }
}

static bool is_exhausted(const Search *search) { return search->length > search->longest_wanted; }

bool search_is_done(const Search *search) {
    return is_exhausted(search) || (search->has_best && search->best.count <= search->good_enough);
}

bool search_has_proof(const Search *search) {
    return is_exhausted(search) && search->longest_wanted <= LONGEST_PHASE_2;
}

void search_continue(Search *search, int64_t work) {
    Guide guide = guide_make();
    while (guide.work < work && !is_exhausted(search) &&
           !(search_is_done(search) && search->length >= FIRST_ROUND_TO_STOP)) {
        if (search->level_count) explore_root(search, &guide, work);
        else enter_next_root(search, &guide);
    }
    if (!guide.large) medium_tables_grow(guide.work);
}
