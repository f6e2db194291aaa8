#ifndef SIXFACE_ROLL_SAMPLES_H
#define SIXFACE_ROLL_SAMPLES_H

#include "base/puzzle.h"

void roll_invent(Job *job, Random *random, int size, Buffer *text);
bool roll_shrink(Job *job, int index, Buffer *text);

#endif
