#include "cube/methods/pochmann/memo.h"

enum { NONE = -1 };

static bool are_one_piece(Sticker a, Sticker b) { return geometry()->piece[a] & sticker_bit(b); }

static void exchange(Cube *cube, Sticker a, Sticker b) {
    const Cube before = *cube;
    const Sticker *next = geometry()->next_on_piece;
    for (int i = piece_size(a); i > 0; i--, a = next[a], b = next[b]) {
        cube->at[a] = before.at[b];
        cube->at[b] = before.at[a];
    }
}

static bool can_break_into(const Cube *cube, Sticker buffer, Sticker target) {
    return !are_one_piece(buffer, target) && cube->at[target] != target;
}

static int first_unsolved(const Cube *cube, const Variant *variant, Sticker buffer) {
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        const Sticker target = lettered_sticker(variant, piece_size(buffer) == 2 ? EDGES : CORNERS, letter);
        if (can_break_into(cube, buffer, target)) return target;
    }
    return NONE;
}

static Purpose purpose_of(const Cube *cube, Sticker buffer, Sticker target, const Memo *memo) {
    if (are_one_piece(buffer, cube->at[buffer])) return are_one_piece(target, cube->at[target]) ? TURN_OUT : BREAKS_IN;
    const int count = memo->targets.count;
    if (count && memo->purposes[count - 1] == TURN_OUT) return TURN_BACK;
    for (int i = 0; i < count; i++)
        if (are_one_piece(memo->targets.items[i], target)) return CLOSES_CYCLE;
    return FOLLOWS;
}

Memo memo_trace(Cube cube, const Variant *variant, Sticker buffer, const Targets *suggested) {
    Memo memo = {0};
    for (;;) {
        const int index = memo.targets.count;
        const bool must_break = are_one_piece(buffer, cube.at[buffer]);
        int target = must_break ? first_unsolved(&cube, variant, buffer) : cube.at[buffer];
        if (target == NONE) return memo;
        if (memo.followed == index && index < suggested->count) {
            const Sticker theirs = suggested->items[index];
            if (must_break && can_break_into(&cube, buffer, theirs)) target = theirs;
            memo.followed += target == theirs;
        }
        memo.purposes[index] = purpose_of(&cube, buffer, (Sticker)target, &memo);
        memo.targets.items[memo.targets.count++] = (Sticker)target;
        exchange(&cube, buffer, (Sticker)target);
    }
}

void memo_trace_both(Cube cube, const Variant *variant, const Sticker buffers[KIND_COUNT],
                     const Targets suggested[KIND_COUNT], Memo memos[KIND_COUNT]) {
    memos[EDGES] = memo_trace(cube, variant, buffers[EDGES], &suggested[EDGES]);
    for (int i = 0; !variant->parity && i < memos[EDGES].targets.count; i++) {
        const Shot shot = variant->shot_at(memos[EDGES].targets.items[i]);
        const Sequence swap = sequence_of(shot.swap->moves);
        const Sequence undo = sequence_inverse(moves_in(&shot.setup));
        cube = cube_after(cube_after(cube_after(cube, moves_in(&shot.setup)), moves_in(&swap)), moves_in(&undo));
    }
    memos[CORNERS] = memo_trace(cube, variant, buffers[CORNERS], &suggested[CORNERS]);
}
