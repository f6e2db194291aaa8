#ifndef SIXFACE_STAMP_BEST_ORDER_H
#define SIXFACE_STAMP_BEST_ORDER_H

#include "stamp/paths.h"

/* Refuses input whose groups are too large, before any of it is solved. */
bool stamp_check_groups(Job *job, const StampInput *input);
/* Presses each button once, one group after another. */
Order stamp_best_order(Arena *arena, const Paths *paths);

#endif
