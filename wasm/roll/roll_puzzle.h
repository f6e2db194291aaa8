#ifndef SIXFACE_ROLL_ROLL_PUZZLE_H
#define SIXFACE_ROLL_ROLL_PUZZLE_H

#include "base/puzzle.h"

extern const Puzzle ROLL_PUZZLE;

#endif
