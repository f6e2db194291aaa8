#ifndef SIXFACE_CUBE_METHODS_POCHMANN_MEMO_CHECK_H
#define SIXFACE_CUBE_METHODS_POCHMANN_MEMO_CHECK_H

#include "base/job.h"
#include "cube/methods/pochmann/memo.h"

/* Judges the options "memo.edges" and "memo.corners", writes "memoCheck", and hands back the user's targets. */
bool memo_check(Job *job, const Cube *home, const Variant *variant, Targets typed[KIND_COUNT]);

#endif
