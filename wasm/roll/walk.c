#include "roll/walk.h"

enum { CHECKPOINT_GAP = 256 };

static bool is_same(Die a, Die b) {
    return a.row == b.row && a.column == b.column && a.orientation == b.orientation && a.heading == b.heading;
}

static Die moved(const Rules *rules, Die die) { return rules_move(rules, die).die; }

/* Brent's search. It meets any lap that closes within `moves` in three times as many steps. */
static uint64_t find_lap_length(const Rules *rules, uint64_t moves) {
    Die waiting = {0};
    Die running = {0};
    uint64_t length = 0;
    uint64_t patience = 1;
    for (uint64_t step = 0; step < 3 * moves; step++) {
        running = moved(rules, running);
        length++;
        if (is_same(running, waiting)) return length;
        if (length < patience) continue;
        waiting = running;
        patience *= 2;
        length = 0;
    }
    return 0;
}

static Lap find_lap(const Rules *rules, uint64_t moves) {
    Lap lap = {.length = find_lap_length(rules, moves)};
    if (!lap.length) return lap;
    Die ahead = {0};
    for (uint64_t step = 0; step < lap.length; step++) ahead = moved(rules, ahead);
    for (Die behind = {0}; !is_same(behind, ahead); lap.start++) {
        behind = moved(rules, behind);
        ahead = moved(rules, ahead);
    }
    return lap.start + lap.length <= moves ? lap : (Lap){0};
}

Walk walk_make(Arena *arena, Rules rules, uint64_t moves) {
    Lap lap = find_lap(&rules, moves);
    const uint64_t distinct_moves = lap.length ? lap.start + lap.length : moves;
    const size_t count = (size_t)(distinct_moves / CHECKPOINT_GAP) + 1;
    Checkpoint *checkpoints = ARENA_ARRAY(arena, Checkpoint, count);
    Checkpoint now = {0};
    for (uint64_t step = 1; step <= distinct_moves; step++) {
        const RollMove move = rules_move(&rules, now.die);
        now = (Checkpoint){move.die, now.score + move.points};
        if (step > lap.start) lap.gain += move.points;
        if (step % CHECKPOINT_GAP == 0) checkpoints[step / CHECKPOINT_GAP] = now;
    }
    return (Walk){rules, moves, lap, checkpoints, count};
}

RollMove walk_on(const Walk *walk, RollState *state) {
    const RollMove move = rules_move(&walk->rules, state->die);
    *state = (RollState){move.die, state->score + move.points};
    return move;
}

RollState walk_at(const Walk *walk, uint64_t step) {
    const Lap lap = walk->lap;
    const uint64_t laps = lap.length && step > lap.start ? (step - lap.start) / lap.length : 0;
    step -= laps * lap.length;
    const Checkpoint near = walk->checkpoints[step / CHECKPOINT_GAP];
    RollState state = {near.die, near.score + (Total)laps * lap.gain};
    for (uint64_t i = 0; i < step % CHECKPOINT_GAP; i++) walk_on(walk, &state);
    return state;
}

void roll_write_state(Json *json, const Rules *rules, RollState state) {
    json_number(json, "row", state.die.row + 1);
    json_number(json, "column", state.die.column + 1);
    json_string(json, "heading", SIDE_NAMES[state.die.heading]);
    die_write_faces(json, state.die.orientation, rules->numbers);
    json_decimal(json, "score", state.score);
}
