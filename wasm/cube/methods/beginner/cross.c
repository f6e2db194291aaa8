#include "cube/methods/beginner/stages.h"
#include "cube/methods/method.h"
#include "cube/model/goals.h"

enum { CROSS_EDGES = 4 };

/* Where some stickers are, and where they have to be. */
typedef struct {
    Sticker places[CROSS_EDGES];
    Sticker homes[CROSS_EDGES];
    int count;
} Errand;

static bool find_moves(const Errand *errand, int depth, uint32_t allowed, Sequence *moves) {
    if (depth == 0) {
        for (int i = 0; i < errand->count; i++)
            if (errand->places[i] != errand->homes[i]) return false;
        return true;
    }
    /* Front turns are the easiest to follow, and back turns the hardest. */
    static const Face EASIEST_FACES[] = {FACE_F, FACE_U, FACE_R, FACE_L, FACE_D, FACE_B};
    for (int i = 0; i < FACE_TURN_COUNT; i++) {
        const Move move = move_of((int)EASIEST_FACES[i / 3], EASIEST_QUARTERS[1 + i % 3]);
        if (!(allowed >> move & 1)) continue;
        const Sticker *moved_to = geometry()->moved_to[move];
        Errand next = *errand;
        for (int k = 0; k < next.count; k++) next.places[k] = moved_to[next.places[k]];
        moves->items[moves->count++] = move;
        if (find_moves(&next, depth - 1, turns_after(move), moves)) return true;
        moves->count--;
    }
    return false;
}

/* Brings the front edge home, and the edges that were home back again. */
static Errand errand_in(const Cube *view) {
    const Sticker front = sticker_named("DF");
    Errand errand = {{cube_find(view, front)}, {front}, 1};
    for (int i = 0; i < CROSS_EDGES; i++) {
        const Sticker home = geometry()->edges[CROSS_EDGES + i];
        if (home == front || view->at[home] != home) continue;
        errand.places[errand.count] = errand.homes[errand.count] = home;
        errand.count++;
    }
    return errand;
}

static int face_easiest_edge(const Cube *view, Sequence *moves) {
    for (int depth = 1;; depth++)
        for (int i = 0; i < CROSS_EDGES; i++) {
            const Cube faced = cube_faced(view, EASIEST_QUARTERS[i]);
            const Errand errand = errand_in(&faced);
            if (errand.places[0] != errand.homes[0] && find_moves(&errand, depth, ALL_FACE_TURNS, moves))
                return EASIEST_QUARTERS[i];
        }
}

void beginner_cross(Plan *plan) {
    const Sticker home = sticker_named("DF");
    for (Cube view = plan_view(plan); !cube_has_settled(&view, layers()->cross); view = plan_view(plan)) {
        Sequence moves = {0};
        Step *step = plan_step(plan, "cross-edge");
        plan_face(plan, face_easiest_edge(&view, &moves));
        view = plan_view(plan);
        plan_show(plan, geometry()->piece[home], cube_settled(&view) & layers()->cross);
        plan_name_piece(plan, home);
        json_string(&step->facts, "layer", layer_word(cube_find(&view, home)));
        json_sticker(&step->facts, "place", cube_find(&view, home));
        plan_moves(plan, "moves", moves_in(&moves));
    }
}
