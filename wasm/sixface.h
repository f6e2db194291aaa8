#ifndef SIXFACE_H
#define SIXFACE_H

#include "base/job.h"

/*
 * The core's one door. A request is named strings: "verb", "puzzle", "text" and options.
 *
 *   solve    reads the text and answers; with "run", also replaces `run`
 *   improve  continues a search for one slice; "solve" with "resume" reports the best so far
 *   warm     builds one slice of the large tables
 *   detect   rates the text against every puzzle
 *   invent   makes an input from "seed" and "size"
 *   shrink   makes the "index"-th smaller variant of the text
 *   frame    describes `run` at "step"
 *   curve    samples the score of `run` between "from" and "to"
 *   ask      puts a puzzle's own question to `run`
 *
 * The reply is JSON: {"result", "notes", "outline", "moreMs"} or {"error"}.
 */
void sixface_answer(const Argument *arguments, int count, Buffer *run, Json *reply);

#endif
