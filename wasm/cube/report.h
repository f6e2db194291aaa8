#ifndef SIXFACE_CUBE_REPORT_H
#define SIXFACE_CUBE_REPORT_H

#include "cube/plan.h"

/* Writes "moves", "length", "stages" and "steps". */
void plan_report(Json *json, const Plan *plan);
/* The opening and all that follows it. The caller releases the buffer. */
Buffer plan_all_moves(const Plan *plan);

#endif
