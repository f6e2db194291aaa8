#include "roll/rules.h"

static const int32_t JUDGE_DIE[] = {[TOP] = 1, [BOTTOM] = 6, [NORTH] = 2, [SOUTH] = 5, [EAST] = 3, [WEST] = 4};
static const int32_t MIRROR_DIE[] = {[TOP] = 1, [BOTTOM] = 6, [NORTH] = 5, [SOUTH] = 2, [EAST] = 3, [WEST] = 4};

Rules rules_make(Board board, bool mirrored, Mistake mistake) {
    return (Rules){board, mirrored != (mistake == MIRRORED_DIE) ? MIRROR_DIE : JUDGE_DIE, die_tables(), mistake};
}

static bool has_cell_ahead(const Board *board, Die die) {
    const int row = die.row + heading_southward(die.heading);
    const int column = die.column + heading_eastward(die.heading);
    return row >= 0 && row < board->rows && column >= 0 && column < board->columns;
}

static Side way_of_tipping(Mistake mistake, Side heading, Side toward) {
    if (mistake == ROLLED_BEFORE_BOUNCE) return heading;
    return mistake == WEST_LIKE_EAST && toward == WEST ? EAST : toward;
}

RollMove rules_move(const Rules *rules, Die die) {
    const Mistake mistake = rules->mistake;
    const Side heading = die.heading;
    const bool bounced = !has_cell_ahead(&rules->board, die);
    const Side toward = bounced ? heading_turned(heading, 2) : heading;

    die.row = (int16_t)(die.row + heading_southward(toward));
    die.column = (int16_t)(die.column + heading_eastward(toward));
    die.orientation = rules->tables->tipped[die.orientation][way_of_tipping(mistake, heading, toward)];

    const Cell cell = board_cell(&rules->board, die.row, die.column);
    const int value = cell_value(cell);
    const uint32_t points = rules->board.region_sizes[cell_region(cell)] * (mistake == SIZE_ONLY ? 1 : (uint32_t)value);

    const int face = rules_number_on(rules, die, mistake == TOP_FACE_COMPARED ? TOP : BOTTOM);
    const int turn = ((face > value) - (face < value)) * (mistake == TURNS_SWAPPED ? -1 : 1);
    die.heading = (uint8_t)heading_turned(mistake == BOUNCE_NOT_KEPT ? heading : toward, turn);
    return (RollMove){die, toward, bounced, value, cell_region(cell), points, turn};
}
