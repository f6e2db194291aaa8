#include "cube/methods/pochmann/pochmann.h"

#include "cube/methods/pochmann/memo_check.h"

static const char *purpose_name(Purpose purpose, Kind kind) {
    static const char *const NAMES[] = {[FOLLOWS] = "follow", [BREAKS_IN] = "break", [CLOSES_CYCLE] = "close"};
    if (purpose == TURN_OUT) return kind == EDGES ? "flip" : "twist";
    if (purpose == TURN_BACK) return kind == EDGES ? "flip-back" : "twist-back";
    return NAMES[purpose];
}

static StickerSet places_moved_by(const Algorithm *algorithm) {
    const Sequence moves = sequence_of(algorithm->moves);
    const Cube after = cube_after(cube_solved(), moves_in(&moves));
    return ALL_STICKERS & ~cube_settled(&after);
}

static StickerSet pieces_of_size(int size) {
    StickerSet places = 0;
    for (int place = 0; place < STICKER_COUNT; place++)
        places |= piece_size((Sticker)place) == size ? sticker_bit(place) : 0;
    return places;
}

static void shoot(Plan *plan, const Variant *variant, Kind kind, const Memo *memo, int index) {
    const Sticker buffer = sticker_named(variant->buffers[kind]);
    const Sticker target = memo->targets.items[index];
    const Shot shot = variant->shot_at(target);
    Step *step = plan_step(plan, "letter");
    json_fields(&step->facts, FIELDS(WORD("letter", sticker_letter(variant, target)), NUMBER("index", index),
                                     WORD("purpose", purpose_name(memo->purposes[index], kind)),
                                     WORD("buffer", variant->buffers[kind]),
                                     WORD("held", sticker_letter(variant, plan->cube.at[buffer]))));
    json_sticker(&step->facts, "target", target);
    step->marks.lit = sticker_bit(plan->cube.at[buffer]);
    step->marks.goal = sticker_bit(plan->cube.at[target]);
    plan_moves(plan, "setup", moves_in(&shot.setup));
    const StickerSet other_kind = pieces_of_size(kind == EDGES ? 3 : 2);
    step->marks.guarded = cube_stickers_in(&plan->cube, places_moved_by(shot.swap) & other_kind);
    plan_algorithm(plan, "swap", shot.swap);
    const Sequence undo = sequence_inverse(moves_in(&shot.setup));
    plan_moves(plan, "undo", moves_in(&undo));
}

static void mend_parity(Plan *plan, const Variant *variant, bool is_needed) {
    plan_stage(plan, "parity");
    if (!is_needed) return;
    plan_step(plan, "parity")->marks.lit = cube_stickers_in(&plan->cube, places_moved_by(variant->parity));
    plan_algorithm(plan, "algorithm", variant->parity);
}

static void write_memo(Job *job, const Variant *variant, const Memo memos[KIND_COUNT], bool has_parity) {
    json_begin_object(&job->result, "memo");
    for (Kind kind = EDGES; kind < KIND_COUNT; kind++) {
        json_begin_array(&job->result, KIND_NAMES[kind]);
        for (int i = 0; i < memos[kind].targets.count; i++)
            json_string(&job->result, NULL, sticker_letter(variant, memos[kind].targets.items[i]));
        json_end_array(&job->result);
    }
    json_flag(&job->result, "parity", has_parity);
    json_end_object(&job->result);
    json_number(&job->result, "algorithmsToLearn", variant->algorithm_count);
    json_begin_array(&job->outline, "letters");
    for (int sticker = 0; sticker < STICKER_COUNT; sticker++)
        json_string(&job->outline, NULL, sticker_letter(variant, (Sticker)sticker));
    json_end_array(&job->outline);
}

static bool solve_variant(Job *job, Plan *plan, const Variant *variant) {
    const Cube undoing = cube_inverse(hold_cube(cube_hold(&plan->start)));
    const Cube home = cube_times(&plan->start, &undoing);
    const bool is_solved = cube_is_solved(&home);
    if (!is_solved) plan_open_with(plan, cube_hold(&undoing));

    Targets suggested[KIND_COUNT] = {0};
    if (job_has_memo(job) && !memo_check(job, &home, variant, suggested)) return false;
    if (!span_is(job_argument(job, "play"), "memo")) suggested[EDGES].count = suggested[CORNERS].count = 0;
    const Sticker buffers[] = {sticker_named(variant->buffers[EDGES]), sticker_named(variant->buffers[CORNERS])};
    Memo memos[KIND_COUNT];
    memo_trace_both(home, variant, buffers, suggested, memos);

    const bool has_parity = variant->parity && memos[EDGES].targets.count % 2;
    for (Kind kind = EDGES; kind < KIND_COUNT; kind++) {
        if (kind == CORNERS && variant->parity) mend_parity(plan, variant, has_parity);
        plan_stage(plan, KIND_NAMES[kind]);
        for (int i = 0; i < memos[kind].targets.count; i++) shoot(plan, variant, kind, &memos[kind], i);
    }
    write_memo(job, variant, memos, has_parity);
    return true;
}

bool pochmann_solve(Job *job, Plan *plan) { return solve_variant(job, plan, &SPEFFZ); }

bool pochmann_dean_solve(Job *job, Plan *plan) { return solve_variant(job, plan, &DEAN); }
