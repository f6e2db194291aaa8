#ifndef SIXFACE_BASE_JOB_H
#define SIXFACE_BASE_JOB_H

#include "base/json.h"
#include "base/text.h"

typedef enum {
    ERROR_SYNTAX,
    ERROR_RANGE,
    ERROR_TRUNCATED,
    ERROR_SHAPE,
    ERROR_TOO_LARGE,
    ERROR_STICKER_COUNT,
    ERROR_UNKNOWN_PIECE,
    ERROR_TWISTED_CORNER,
    ERROR_FLIPPED_EDGE,
    ERROR_SWAPPED_PIECES,
} ErrorCode;

typedef struct {
    Span name;
    Span value;
} Argument;

enum { JOB_MAX_ARGUMENTS = 32, JOB_MAX_TEXTS = 8, JOB_MAX_NOTES = 32 };

/* One request: what was asked, the memory that it uses, and the parts of its reply. */
typedef struct {
    Argument arguments[JOB_MAX_ARGUMENTS];
    int argument_count;
    Arena arena;

    struct {
        const char *name;
        Text text;
    } texts[JOB_MAX_TEXTS];
    int text_count;
    bool zero_width_separates;
    const char *stand_in_place; /* blamed for places in decoded text, which the user can't see */

    Json result;  /* members of the library's result */
    Json outline; /* members of what a page needs to know once about the run */
    Buffer run;   /* flat bytes, from which any frame can be made */
    int more_ms;  /* if the answer may yet improve, the usual time to spend on that */

    Json notes;
    const char *note_codes[JOB_MAX_NOTES];
    int note_count;
    Json error;
    ErrorCode error_code;
} Job;

/* A job with the same arguments and nothing done yet. */
Job job_again(const Job *job);
void job_release(Job *job);

bool job_has(const Job *job, const char *name);
/* An argument as it was sent; empty if it is absent. */
Span job_argument(const Job *job, const char *name);
/* The plain copy of an argument that a person typed. Errors inside it get their line and column. */
bool job_text(Job *job, const char *name, Span *plain);
/* These leave `value` alone if the option is absent. */
bool job_number_option(Job *job, const char *name, int64_t low, int64_t high, int64_t *value);
bool job_flag_option(Job *job, const char *name, bool *value);
bool job_choice_option(Job *job, const char *name, const char *const *choices, size_t count, int *value);

/* Records the job's first error and returns false. `reason` names a catalogue entry; `at` may be NULL. */
bool job_fail(Job *job, ErrorCode code, const char *reason, const char *at, const Field *values);
bool job_fail_option(Job *job, ErrorCode code, const char *reason, const char *option, const Field *values);
bool job_has_failed(const Job *job);
/* Says what was guessed or skipped. A code is noted once, at its first place. */
void job_note(Job *job, const char *code, const char *at, const Field *values);

#endif
