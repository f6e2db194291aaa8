#ifndef SIXFACE_CUBE_RUN_H
#define SIXFACE_CUBE_RUN_H

#include "base/job.h"
#include "cube/plan.h"

/* A step of the timeline is one move. */
void cube_write_run(Job *job, const Plan *plan);
void cube_frame(const char *run, uint64_t step, Json *frame);

#endif
