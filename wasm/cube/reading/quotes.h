#ifndef SIXFACE_CUBE_READING_QUOTES_H
#define SIXFACE_CUBE_READING_QUOTES_H

#include "base/span.h"

/* Blanks the marks around moves copied from code or Markdown: "R U'", ['R', "U'"] and **R U'**. Primes stay. */
void blank_quotes(Span text);

#endif
