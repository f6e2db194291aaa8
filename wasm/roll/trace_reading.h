#ifndef SIXFACE_ROLL_TRACE_READING_H
#define SIXFACE_ROLL_TRACE_READING_H

#include "roll/trace_lines.h"
#include "roll/walk.h"

/* In the order in which they are tried. */
typedef enum {
    IS_TOTAL,
    IS_ROW,
    IS_COLUMN,
    IS_POINTS,
    IS_MOVE,
    IS_BOTTOM,
    IS_HEADING,
    IS_SKIPPED,
    MEANING_COUNT
} Meaning;

extern const char *const MEANING_NAMES[MEANING_COUNT];

/* What a trace's columns mean. */
typedef struct {
    Meaning meanings[TRACE_MAX_COLUMNS];
    int base;       /* of rows and columns */
    int first_step; /* 0 if the first line shows the start */
    bool heading_before_turn;
    int heading_numbers[HEADING_COUNT];
} TraceReading;

/* What a right program knows after one move. */
typedef struct {
    uint64_t step;
    RollState state;
    RollMove move;
} Moment;

void moment_advance(const Walk *walk, Moment *moment);
/* The value that a right program prints in place of `printed`. */
int64_t trace_expected(const Walk *walk, const TraceReading *reading, Meaning meaning, const TraceValue *printed,
                       const Moment *moment);
/* Follows the options "traceColumns" and "traceBase"; otherwise takes the reading that stays right longest. */
bool trace_choose_reading(Job *job, const Walk *walk, const TraceTable *table, TraceReading *reading);

#endif
