#ifndef SIXFACE_PUZZLES_H
#define SIXFACE_PUZZLES_H

#include "base/puzzle.h"

/* Ends with NULL. */
extern const Puzzle *const PUZZLES[];

#endif
