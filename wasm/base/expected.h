#ifndef SIXFACE_BASE_EXPECTED_H
#define SIXFACE_BASE_EXPECTED_H

#include "base/job.h"

/* Notes whether the expected output agrees with ours, value by value. */
void compare_expected(Job *job, Span expected, Span ours);

#endif
