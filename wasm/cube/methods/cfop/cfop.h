#ifndef SIXFACE_CUBE_METHODS_CFOP_CFOP_H
#define SIXFACE_CUBE_METHODS_CFOP_CFOP_H

#include "cube/methods/method.h"

bool cfop_solve(Job *job, Plan *plan);

#endif
