#ifndef SIXFACE_BASE_VALUES_H
#define SIXFACE_BASE_VALUES_H

#include "base/job.h"

/*
 * Plain text as rows of values. A line end or a list bracket ends a row; spaces, tabs, commas, semicolons,
 * bars and quotes separate values. Each function takes from the front of `rest`, and is false at its end.
 */
bool next_value(Span *rest, Span *value);
/* A row runs from its first value to its last. Rows without values are passed over. */
bool next_row(Span *rest, Span *row);
bool rows_end_between(const char *start, const char *end);
bool has_values(Span span);
size_t count_values(Span span);

/* Reads 12, -12, 12.0, 1_000, 1e18 and 10^18. Numbers too large to hold become +-INT64_MAX. */
bool parse_integer(Span value, int64_t *number);
/* Reads a total as a person copies it: 3901 or 3,901. One that no walk reaches becomes the largest Total. */
bool parse_total(Span value, Total *total);
bool is_all_digits(Span value);

typedef struct {
    const char *name; /* a catalogue entry */
    int64_t low;
    int64_t high;
    int64_t judge_low;
    int64_t judge_high;
} Quantity;

/* Refuses a value outside our limits, and notes one outside the judge's. */
bool read_quantity(Job *job, Span value, const Quantity *quantity, int64_t *number);
/* The same for a number that was counted, not typed. */
bool check_quantity(Job *job, const char *at, const Quantity *quantity, int64_t number);

#endif
