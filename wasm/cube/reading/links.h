#ifndef SIXFACE_CUBE_READING_LINKS_H
#define SIXFACE_CUBE_READING_LINKS_H

#include "base/job.h"

/* What an alg.cubing.net, Twizzle or CubeDB address holds, as plain text. */
typedef struct {
    const char *place;
    Span setup;
    Span algorithm;
    bool ends_solved; /* the player shows the case that the algorithm solves */
} Link;

/* The address in the text, if one stands outside any comment. */
Span link_find(Span text);
bool link_read(Job *job, Span address, Link *link);

#endif
