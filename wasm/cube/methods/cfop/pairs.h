#ifndef SIXFACE_CUBE_METHODS_CFOP_PAIRS_H
#define SIXFACE_CUBE_METHODS_CFOP_PAIRS_H

#include "cube/model/goals.h"

/* What moves cost a hand: each counts 10, and a turn of the front a little more. */
enum { MOVE_COST = 10 };
int handling_cost(Moves moves);

/*
 * Fills an unsolved slot the way people do, by triggers such as R U R', and keeps the cross and the solved slots.
 * Gives no moves where that needs turns of the back, which a slot in front never does.
 */
Sequence cfop_insert_pair(const Cube *view, int slot);

#endif
