#ifndef SIXFACE_ROLL_RULES_H
#define SIXFACE_ROLL_RULES_H

#include "die/die.h"
#include "roll/board.h"

/* Ways in which programs misread the rules. */
typedef enum {
    NO_MISTAKE,
    MIRRORED_DIE,
    BOUNCE_NOT_KEPT,
    TOP_FACE_COMPARED,
    TURNS_SWAPPED,
    DIAGONAL_REGIONS,
    ROLLED_BEFORE_BOUNCE,
    WEST_LIKE_EAST,
    START_SCORED,
    SIZE_ONLY,
    MARKS_KEPT,
    MISTAKE_COUNT,
} Mistake;

typedef struct {
    Board board;
    const int32_t *numbers; /* on each side of the die as it starts */
    const DieTables *tables;
    Mistake mistake;
} Rules;

/* All that fixes the future. Rows and columns count from 0; all zeros is the start. */
typedef struct {
    int16_t row;
    int16_t column;
    Orientation orientation;
    uint8_t heading;
} Die;

typedef struct {
    Die die; /* after the move and its turn */
    Side toward;
    bool bounced;
    int value;
    uint32_t region;
    uint32_t points;
    int turn; /* quarters clockwise */
} RollMove;

Rules rules_make(Board board, bool mirrored, Mistake mistake);
/* Makes the mistakes that show within one move. Those that need memory or other regions are the caller's. */
RollMove rules_move(const Rules *rules, Die die);

static inline int rules_number_on(const Rules *rules, Die die, Side side) {
    return rules->numbers[rules->tables->face_on[die.orientation][side]];
}

#endif
