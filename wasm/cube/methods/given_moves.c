#include "cube/methods/given_moves.h"

#include "cube/model/goals.h"

void plan_given_moves(Plan *plan, const char *stage, const Notation *notation) {
    plan->spelling = notation->spelling;
    plan_stage(plan, stage);
    for (int i = 0, start = 0; start < notation->moves.count; i++) {
        const Section section =
            i < notation->section_count ? notation->sections[i] : (Section){.end = notation->moves.count};
        Step *step = plan_step(plan, stage);
        if (section.title.start) json_span(&step->facts, "title", span_shortened(section.title, 200));
        plan_moves(plan, "moves", moves_between(notation->moves, start, section.end));
        start = section.end;
    }
}

typedef enum {
    CROSS,
    F2L_1,
    F2L_2,
    F2L_3,
    F2L_4,
    OLL,
    FIRST_LAYER,
    LAST_CROSS,
    LAST_EDGES,
    CORNER_PLACES,
    SOLVED,
    GOAL_COUNT
} Goal;

static unsigned goals_met(const Cube *view) {
    const Layers *parts = layers();
    if (!cube_has_settled(view, parts->cross)) return 0;
    const int pairs = __builtin_popcount(cube_solved_slots(view));
    unsigned goals = (2U << pairs) - 1;
    goals |= (unsigned)cube_has_settled(view, parts->first_corners) << FIRST_LAYER;
    if (pairs < SLOT_COUNT) return goals;
    const bool has_edges = cube_has_settled(view, parts->last_edges);
    goals |= (unsigned)(__builtin_popcountll(cube_facing_up(view, ALL_STICKERS)) == FACE_SIZE) << OLL;
    goals |= (unsigned)(__builtin_popcountll(cube_facing_up(view, parts->last_edges)) == 4) << LAST_CROSS;
    goals |= (unsigned)has_edges << LAST_EDGES;
    goals |= (unsigned)(has_edges && cube_placed(view, parts->last_corners) == parts->last_corners) << CORNER_PLACES;
    return goals | (unsigned)cube_has_settled(view, ALL_STICKERS) << SOLVED;
}

typedef struct {
    unsigned met;
    int first_met[GOAL_COUNT];
    int64_t weight; /* goals held, summed over time: highest for the face that the solver built on */
} Progress;

static void record(Progress *progress, const Cube *cube, Face base, int step) {
    const Cube held = cube_times(cube, hold_cube(hold_with_down(cube, centre_of(base))));
    const Cube view = cube_by_centres(&held);
    const unsigned goals = goals_met(&view);
    for (unsigned fresh = goals & ~progress->met; fresh; fresh &= fresh - 1)
        progress->first_met[__builtin_ctz(fresh)] = step;
    progress->met |= goals;
    progress->weight += __builtin_popcount(goals);
}

typedef struct {
    const char *id;
    Goal goal;
} Rung;

static void write_ladder(Json *json, const Progress *progress) {
    enum { RUNGS = 7 };
    static const Rung BY_PAIRS[RUNGS] = {{"cross", CROSS}, {"f2l-1", F2L_1}, {"f2l-2", F2L_2}, {"f2l-3", F2L_3},
                                         {"f2l-4", F2L_4}, {"oll", OLL},     {"pll", SOLVED}};
    static const Rung BY_LAYERS[RUNGS] = {{"cross", CROSS},           {"first-layer", FIRST_LAYER},
                                          {"second-layer", F2L_4},    {"last-cross", LAST_CROSS},
                                          {"last-edges", LAST_EDGES}, {"corner-places", CORNER_PLACES},
                                          {"corner-twists", SOLVED}};
    const bool goes_by_layers =
        progress->met >> FIRST_LAYER & 1 &&
        (!(progress->met >> F2L_3 & 1) || progress->first_met[FIRST_LAYER] < progress->first_met[F2L_3]);
    json_begin_array(json, "reached");
    for (int i = 0; i < RUNGS; i++) {
        const Rung rung = (goes_by_layers ? BY_LAYERS : BY_PAIRS)[i];
        if (!(progress->met >> rung.goal & 1)) break;
        json_begin_object(json, NULL);
        json_fields(json, FIELDS(WORD("id", rung.id), NUMBER("step", progress->first_met[rung.goal])));
        json_end_object(json);
    }
    json_end_array(json);
}

void write_progress(Json *json, const Plan *plan) {
    const Moves moves = moves_in_buffer(&plan->moves);
    Progress by_face[FACE_COUNT] = {0};
    Cube cube = plan->start;
    for (int step = 0; step <= moves.count; step++) {
        if (step) cube = cube_after(cube, moves_between(moves, step - 1, step));
        for (Face face = FACE_U; face < FACE_COUNT; face++) record(&by_face[face], &cube, face, step);
    }
    Face base = FACE_U;
    for (Face face = FACE_U; face < FACE_COUNT; face++)
        if (by_face[face].weight > by_face[base].weight) base = face;
    json_flag(json, "solved", cube_is_solved(&cube));
    json_string(json, "cross", by_face[base].met ? colour_name(&plan->scheme, centre_of(base)) : NULL);
    write_ladder(json, &by_face[base]);
}
