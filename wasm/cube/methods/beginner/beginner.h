#ifndef SIXFACE_CUBE_METHODS_BEGINNER_BEGINNER_H
#define SIXFACE_CUBE_METHODS_BEGINNER_BEGINNER_H

#include "cube/methods/method.h"

bool beginner_solve(Job *job, Plan *plan);

#endif
