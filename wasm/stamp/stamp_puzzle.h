#ifndef SIXFACE_STAMP_STAMP_PUZZLE_H
#define SIXFACE_STAMP_STAMP_PUZZLE_H

#include "base/puzzle.h"

extern const Puzzle STAMP_PUZZLE;

#endif
