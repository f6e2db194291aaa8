#ifndef SIXFACE_ROLL_TRACE_H
#define SIXFACE_ROLL_TRACE_H

#include "base/job.h"
#include "roll/walk.h"

/* Compares the option "trace" with the walk, and writes "firstDifference" and "trace". */
bool roll_check_trace(Job *job, const Walk *walk);
/* Writes "csv", the walk's own trace, and "moves", how many it holds. */
void roll_write_trace(Json *json, const Walk *walk);

#endif
