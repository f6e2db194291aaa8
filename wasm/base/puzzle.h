#ifndef SIXFACE_BASE_PUZZLE_H
#define SIXFACE_BASE_PUZZLE_H

#include "base/job.h"
#include "base/random.h"

typedef enum { FITS_NOT, FITS_LOOSELY, FITS_IN_SHAPE, FITS_FULLY } Fit;

/* All that shared code knows of a puzzle. Functions that return false have recorded an error in the job. */
typedef struct {
    const char *name;
    /* How much the job's text looks like this puzzle's input. */
    Fit (*fit)(Job *job);
    /* Writes the result and, if the job has the argument "run", a run and its outline. */
    bool (*solve)(Job *job);
    /* Writes the state of a run after `step` steps, and what happens there. */
    void (*frame)(const char *run, uint64_t step, Json *frame);
    /* Writes an input. `size` runs from 1, tiny, to 100, the judge's largest. */
    void (*invent)(Job *job, Random *random, int size, Buffer *text);

    /* The rest may be NULL. */

    /* The figure that the timeline draws as a curve. */
    Total (*score)(const char *run, uint64_t step);
    /* Answers a question that only this puzzle's page asks. */
    bool (*ask)(Job *job, const char *run);
    /* Writes the `index`-th smaller variant of the job's text, or nothing past the last. */
    bool (*shrink)(Job *job, int index, Buffer *text);
    /* Goes on with the search that `solve` began, for one short slice. */
    void (*improve)(Json *progress);
    /* Builds one short slice of the optional large tables. Returns the percentage done. */
    int (*warm_up)(void);
} Puzzle;

#endif
