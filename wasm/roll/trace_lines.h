#ifndef SIXFACE_ROLL_TRACE_LINES_H
#define SIXFACE_ROLL_TRACE_LINES_H

#include "base/job.h"

enum { TRACE_MAX_COLUMNS = 16 };

typedef struct {
    Span label; /* may be empty */
    Span text;
    bool is_heading; /* a word or an arrow; then `number` is a Side */
    int64_t number;
} TraceValue;

typedef struct {
    Span text;
    TraceValue values[TRACE_MAX_COLUMNS];
    int count;
} TraceLine;

/* A program's debug output, as a table. */
typedef struct {
    Span body;
    int width;
    Span labels[TRACE_MAX_COLUMNS];
} TraceTable;

bool trace_find_table(Job *job, TraceTable *table);
/* Takes the next line of the table's width off `rest`, and notes any other line that it passes. */
bool trace_next_line(Job *job, const TraceTable *table, Span *rest, TraceLine *line);

#endif
