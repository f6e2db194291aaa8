#include "cube/methods/cfop/cfop.h"

#include "cube/methods/cfop/algorithms.h"
#include "cube/methods/cfop/route.h"

enum { TWO_LOOK_COUNT = EDGE_SHAPE_COUNT + 7 + CORNER_SWAP_COUNT + 4 };

static StickerSet pair_of(int slot) {
    return geometry()->piece[layers()->slot_corners[slot]] | geometry()->piece[layers()->slot_edges[slot]];
}

static void explain_cross(Plan *plan, const Route *route) {
    plan_stage(plan, "cross");
    Step *step = plan_step(plan, "cross");
    plan_face(plan, route->face);
    plan_show(plan, layers()->cross, 0);
    json_string(&step->facts, "colour", colour_name(&plan->scheme, plan->cube.at[centre_of(FACE_D)]));
    plan_moves(plan, "moves", moves_in(&route->cross));
}

static const char *whereabouts(Sticker place, int slot) {
    if (geometry()->layer[FACE_U] & sticker_bit(place)) return "top";
    return pair_of(slot) & sticker_bit(place) ? "own-slot" : "other-slot";
}

static void explain_pair(Plan *plan, const PairChoice *pair) {
    Step *step = plan_step(plan, "pair");
    plan_face(plan, pair->face);
    const Cube view = plan_view(plan);
    StickerSet kept = layers()->cross;
    for (int slot = 0; slot < SLOT_COUNT; slot++) kept |= cube_solved_slots(&view) >> slot & 1 ? pair_of(slot) : 0;
    plan_show(plan, pair_of(pair->slot), kept);
    plan_name_piece(plan, layers()->slot_corners[pair->slot]);
    const Sticker corner = cube_find(&view, layers()->slot_corners[pair->slot]);
    json_sticker(&step->facts, "slot", layers()->slot_edges[pair->slot]);
    json_string(&step->facts, "corner",
                sticker_face(corner) == FACE_U ? "top-facing-up" : whereabouts(corner, pair->slot));
    json_string(&step->facts, "edge", whereabouts(cube_find(&view, layers()->slot_edges[pair->slot]), pair->slot));
    const Moves moves = moves_in(&pair->moves);
    const int lining_up = move_layer(moves.items[0]) == FACE_U;
    plan_moves(plan, "align", moves_between(moves, 0, lining_up));
    plan_moves(plan, "moves", moves_between(moves, lining_up, moves.count));
}

/* One insertion may happen to fill two slots; the next stage then has nothing to do. */
static void explain_pairs(Plan *plan, const Route *route) {
    static const char *const STAGE_IDS[SLOT_COUNT] = {"f2l-1", "f2l-2", "f2l-3", "f2l-4"};
    const PairChoice *next = route->pairs;
    for (int stage = 0; stage < SLOT_COUNT; stage++) {
        plan_stage(plan, STAGE_IDS[stage]);
        const Cube view = plan_view(plan);
        if (__builtin_popcount(cube_solved_slots(&view)) <= stage) explain_pair(plan, next++);
    }
}

/* Diagrams leave out whichever last turn of the top makes the fewest pieces move. */
static void show_arrows(const Plan *plan, Step *step, const Algorithm *algorithm, StickerSet places) {
    Json *facts = &step->facts;
    const Sequence moves = sequence_of(algorithm->moves);
    const Cube done = cube_after(cube_solved(), moves_in(&moves));
    Cube calmest = done;
    for (int finish = 1; finish < 4; finish++) {
        const Cube turned = cube_turned(done, FACE_U, finish);
        if (__builtin_popcountll(cube_settled(&turned)) > __builtin_popcountll(cube_settled(&calmest)))
            calmest = turned;
    }
    step->marks.lit = cube_stickers_in(&plan->cube, places & ~cube_settled(&calmest));
    json_begin_array(facts, "arrows");
    for (int place = 0; place < FACE_SIZE; place++) {
        if (calmest.at[place] == place || !(places & sticker_bit(place))) continue;
        json_begin_array(facts, NULL);
        json_number(facts, NULL, calmest.at[place]);
        json_number(facts, NULL, place);
        json_end_array(facts);
    }
    json_end_array(facts);
}

static void explain_look(Plan *plan, Look look, const Recipe *recipe) {
    static const char *const KINDS[LOOK_COUNT] = {"oll-edges", "oll", "pll-corners", "pll"};
    if (!recipe || !recipe->moves.count) return;
    const StickerSet pieces = look_pieces(look);
    Step *step = plan_step(plan, recipe->algorithm ? KINDS[look] : "last-turn");
    json_string(&step->facts, "top", colour_name(&plan->scheme, plan->cube.at[centre_of(FACE_U)]));
    if (look <= LOOK_ALL_UP)
        plan_show(plan, pieces & ((1U << FACE_SIZE) - 1), ~geometry()->layer[FACE_U] & ALL_STICKERS);
    else plan_show(plan, 0, pieces | (ALL_STICKERS & ~geometry()->layer[FACE_U]));
    plan_turn_top(plan, "align", recipe->align);
    if (recipe->algorithm) {
        if (look > LOOK_ALL_UP) show_arrows(plan, step, recipe->algorithm, pieces);
        plan_algorithm(plan, "algorithm", recipe->algorithm);
    }
    plan_turn_top(plan, "finish", recipe->finish);
}

bool cfop_solve(Job *job, Plan *plan) {
    Colour first = WHITE;
    Colour last = WHITE;
    bool is_two_look = false;
    if (!read_cross_colours(job, &first, &last) || !job_flag_option(job, "twoLook", &is_two_look)) return false;
    Route best = {0};
    Colour best_colour = first;
    for (Colour colour = first; colour <= last; colour++) {
        plan_open_with(plan, opening_for_cross(plan, colour));
        const Cube view = plan_view(plan);
        const Route route = cfop_best_route(&view, is_two_look);
        if (colour > first && route.cost >= best.cost) continue;
        best = route;
        best_colour = colour;
    }
    plan->spelling = WIDE_IN_LOWER_CASE;
    plan_open_with(plan, opening_for_cross(plan, best_colour));
    explain_cross(plan, &best);
    explain_pairs(plan, &best);
    for (Look look = 0; look < LOOK_COUNT; look++) {
        if (look % 2 == 0) plan_stage(plan, look == LOOK_EDGES_UP ? "oll" : "pll");
        explain_look(plan, look, best.looks[look]);
    }
    json_string(&job->result, "cross", COLOUR_NAMES[best_colour]);
    json_number(&job->result, "algorithmsToLearn", is_two_look ? TWO_LOOK_COUNT : OLL_COUNT + PLL_COUNT);
    return true;
}
