#ifndef SIXFACE_ROLL_RUN_H
#define SIXFACE_ROLL_RUN_H

#include "roll/mistakes.h"

void roll_write_run(Job *job, const RollInput *input, const Walk *walk, const Ghost *ghost);
void roll_frame(const char *run, uint64_t step, Json *frame);
Total roll_score(const char *run, uint64_t step);
/* With "row" and "column", describes that cell; without, gives the trace. */
bool roll_ask(Job *job, const char *run);

#endif
