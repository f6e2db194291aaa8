#ifndef SIXFACE_CUBE_CUBE_PUZZLE_H
#define SIXFACE_CUBE_CUBE_PUZZLE_H

#include "base/puzzle.h"

extern const Puzzle CUBE_PUZZLE;

#endif
