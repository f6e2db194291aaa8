#ifndef SIXFACE_STAMP_READER_H
#define SIXFACE_STAMP_READER_H

#include "base/puzzle.h"
#include "die/die.h"

enum { STAMP_MAX_DICE = 100 };

/* The letter of a roll toward each heading. North is +y. */
#define ROLL_LETTERS "RFLB"
/* The sides in the order "l r f b d u" of the input. */
extern const Side FACE_ORDER[SIDE_COUNT];

typedef struct {
    int32_t x;
    int32_t y;
    int32_t numbers[SIDE_COUNT];
    uint8_t *rolls; /* headings */
    int roll_count;
} StampDie;

typedef struct {
    const char *place;
    StampDie *dice;
    int count;
} DataSet;

typedef struct {
    DataSet *sets;
    int count;
    Span expected; /* answers pasted after the closing 0 */
} StampInput;

/* A sequence of presses, each a die's index. */
typedef struct {
    int *dice;
    int count;
} Order;

bool stamp_read(Job *job, StampInput *input);
/* Reads an option that holds button numbers. */
bool stamp_read_order(Job *job, const char *option, const DataSet *set, Order *order);
Fit stamp_fit(Job *job);

#endif
