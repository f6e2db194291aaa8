#ifndef SIXFACE_CUBE_METHODS_POCHMANN_MEMO_H
#define SIXFACE_CUBE_METHODS_POCHMANN_MEMO_H

#include "cube/methods/pochmann/variant.h"

/* More than the 22 of the worst cube. */
enum { MOST_TARGETS = 32 };

typedef struct {
    Sticker items[MOST_TARGETS];
    int count;
} Targets;

/* Why a letter is there. A piece that is only flipped or twisted takes a TURN_OUT and a TURN_BACK. */
typedef enum { FOLLOWS, BREAKS_IN, CLOSES_CYCLE, TURN_OUT, TURN_BACK } Purpose;

typedef struct {
    Targets targets;
    Purpose purposes[MOST_TARGETS];
    int followed; /* how many of the suggested targets were right */
} Memo;

/* Reads a memo from a buffer. It follows `suggested` while that is right, and then breaks in alphabetically. */
Memo memo_trace(Cube cube, const Variant *variant, Sticker buffer, const Targets *suggested);
/* Both memos of a cube whose centres are home. */
void memo_trace_both(Cube cube, const Variant *variant, const Sticker buffers[KIND_COUNT],
                     const Targets suggested[KIND_COUNT], Memo memos[KIND_COUNT]);

#endif
