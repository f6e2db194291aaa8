#include "roll/samples.h"

#include "roll/reader.h"

enum { JUDGE_SIDE = 20, JUDGE_MOVES = 1000, NONE = -1 };

static void write_input(Buffer *text, const RollInput *input, int dropped_row, int dropped_column) {
    buffer_append_numbers(
        text,
        NUMBERS(input->rows - (dropped_row != NONE), input->columns - (dropped_column != NONE), (int64_t)input->moves),
        " ", "\n");
    for (int row = 0; row < input->rows; row++) {
        if (row == dropped_row) continue;
        for (int column = 0; column < input->columns; column++)
            if (column != dropped_column)
                buffer_append_numbers(text, NUMBERS(input->values[row * input->columns + column]), "", " ");
        text->bytes[text->size - 1] = '\n';
    }
}

void roll_invent(Job *job, Random *random, int size, Buffer *text) {
    const int side = 3 + (JUDGE_SIDE - 3) * size / 100;
    const int moves = MAX(4, JUDGE_MOVES * size * size / 10000);
    RollInput input = {.rows = random_between(random, MAX(2, side / 2), side)};
    input.columns = random_between(random, MAX(2, side / 2), side);
    input.moves = (uint64_t)random_between(random, moves / 2, moves);
    input.values = ARENA_ARRAY(&job->arena, uint8_t, (size_t)input.rows * (size_t)input.columns);
    const int highest = random_between(random, 5, 9);
    const int clinging = random_between(random, 10, 60); /* copies of neighbours make regions worth scoring */
    for (int i = 0; i < input.rows * input.columns; i++) {
        const int neighbour = i - (random_between(random, 0, 1) ? 1 : input.columns);
        const bool copies = neighbour >= 0 && random_between(random, 1, 100) <= clinging;
        input.values[i] = copies ? input.values[neighbour] : (uint8_t)random_between(random, 1, highest);
    }
    write_input(text, &input, NONE, NONE);
}

/* The boldest cuts come first: fewer moves, then a row or a column less, then a plainer cell. */
bool roll_shrink(Job *job, int index, Buffer *text) {
    RollInput input;
    if (!roll_read(job, &input)) return false;
    int dropped_row = NONE;
    int dropped_column = NONE;
    for (uint64_t cut = input.moves / 2; cut > 0; cut /= 2)
        if (index-- == 0) input.moves -= cut;
    for (int row = input.rows - 1; input.rows > 2 && row >= 0; row--)
        if (index-- == 0) dropped_row = row;
    for (int column = input.columns - 1; input.columns > 2 && column >= 0; column--)
        if (index-- == 0) dropped_column = column;
    for (int i = 0; i < input.rows * input.columns; i++)
        if (input.values[i] > 1 && index-- == 0) input.values[i] = 1;
    if (index < 0) write_input(text, &input, dropped_row, dropped_column);
    return true;
}
