#ifndef SIXFACE_BASE_WRAPPING_H
#define SIXFACE_BASE_WRAPPING_H

#include "base/job.h"

/* Pasted input, without what blogs, judges and spreadsheets put around it. */
typedef struct {
    Span input;
    Span expected; /* what stood under an output heading; often empty */
} Sample;

/* Blanks Markdown's fences, quote marks, table rules and code ticks. */
void unwrap_markdown(Span text);
/* Also finds the input under a judge's headings. Fails if no text is left. */
bool unwrap_sample(Job *job, Sample *sample);
/* For inputs of numbers: also skips titles and comments, and joins the digits of 1,000. */
bool unwrap_numbers(Job *job, Sample *sample);

#endif
