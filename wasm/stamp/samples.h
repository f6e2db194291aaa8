#ifndef SIXFACE_STAMP_SAMPLES_H
#define SIXFACE_STAMP_SAMPLES_H

#include "base/puzzle.h"

void stamp_invent(Job *job, Random *random, int size, Buffer *text);
bool stamp_shrink(Job *job, int index, Buffer *text);

#endif
