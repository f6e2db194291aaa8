#ifndef SIXFACE_CUBE_READING_LISTS_H
#define SIXFACE_CUBE_READING_LISTS_H

#include "base/job.h"

/*
 * Finds the scrambles in a timer's export, a table or a list, and picks the one that the option "index" names.
 * Any other text is a list of one. Writes "count" to the result, and the entries' first words to the outline.
 */
bool list_pick(Job *job, Span text, Span *entry);

#endif
