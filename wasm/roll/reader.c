#include "roll/reader.h"

#include "base/values.h"
#include "base/wrapping.h"

static const Quantity ROWS = {"rows", 2, 1000, 2, 20};
static const Quantity COLUMNS = {"columns", 2, 1000, 2, 20};
static const Quantity MOVES = {"moves", 0, 1000000000000000000, 1, 1000};

static size_t cell_count(const RollInput *input) { return (size_t)input->rows * (size_t)input->columns; }

static bool is_packed_row(Span row) { return span_size(row) > 1 && is_all_digits(row); }

static size_t cells_in(Span row) { return is_packed_row(row) ? span_size(row) : count_values(row); }

/* Two values are Codetree's "n m", unless K merely stands on a line of its own. */
static bool has_codetree_header(Span text) {
    Span header;
    Span value;
    int64_t side = 0;
    if (!next_row(&text, &header) || !next_value(&(Span){header.start, header.end}, &value)) return false;
    if (!parse_integer(value, &side) || side > ROWS.high) return count_values(header) == 2;
    const size_t count = count_values(header);
    if (count != 2) return count > 3 && side > 1 && count == (size_t)(2 + side * side);
    Span second;
    Span third;
    if (!next_row(&text, &second) || count_values(second) != 1) return true;
    return cells_in(second) == (size_t)side && (!next_row(&text, &third) || cells_in(third) == (size_t)side);
}

static bool read_header_value(Job *job, Span *rest, const Quantity *quantity, int64_t *number) {
    Span value;
    const char *place = rest->start;
    if (next_value(rest, &value)) return read_quantity(job, value, quantity, number);
    return job_fail(job, ERROR_TRUNCATED, "missing", place, FIELDS(WORD("what", quantity->name)));
}

static bool read_header(Job *job, Span *rest, RollInput *input) {
    const char *start = span_trimmed(*rest).start;
    input->is_codetree = has_codetree_header(*rest);
    int64_t rows = 0;
    int64_t moves = 0;
    if (!read_header_value(job, rest, &ROWS, &rows)) return false;
    int64_t columns = rows;
    if (!input->is_codetree && !read_header_value(job, rest, &COLUMNS, &columns)) return false;
    if (!read_header_value(job, rest, &MOVES, &moves)) return false;
    if (input->is_codetree) job_note(job, "codetree", start, FIELDS(NUMBER("side", rows), NUMBER("moves", moves)));
    input->rows = (int)rows;
    input->columns = (int)columns;
    input->moves = (uint64_t)moves;
    return true;
}

static bool read_cell(Job *job, Span value, uint8_t *cell) {
    int64_t number = *value.start - '0';
    if ((span_size(value) > 1 || !is_digit(*value.start)) && !parse_integer(value, &number))
        return job_fail(job, ERROR_SYNTAX, "not-a-number", value.start,
                        FIELDS(WORD("what", "cell"), QUOTE("found", value)));
    if (number < 1 || number > 9)
        return job_fail(job, ERROR_RANGE, "cell-range", value.start, FIELDS(QUOTE("found", value)));
    *cell = (uint8_t)number;
    return true;
}

static bool next_cell(Span *rest, bool packed, Span *value) {
    if (!packed) return next_value(rest, value);
    *value = span_first_character(*rest);
    rest->start = value->end;
    return !span_is_empty(*value);
}

static bool fail_row_length(Job *job, const RollInput *input, int index, const char *at, size_t found) {
    const char *reason = "row-length";
    if (index == 0 && found == (size_t)input->rows) reason = "rows-and-columns-exchanged";
    if (index == 0 && input->is_codetree) reason = "codetree-row-length";
    return job_fail(job, ERROR_SHAPE, reason, at,
                    FIELDS(NUMBER("row", index + 1), NUMBER("found", found), NUMBER("expected", input->columns)));
}

static bool read_row(Job *job, RollInput *input, int index, Span row, bool packed) {
    uint8_t *cells = input->values + (size_t)index * (size_t)input->columns;
    if (!packed && is_packed_row(row)) return fail_row_length(job, input, index, row.end, 1);
    Span value;
    for (int column = 0; column < input->columns; column++) {
        if (!next_cell(&row, packed, &value)) return fail_row_length(job, input, index, row.end, (size_t)column);
        if (!read_cell(job, value, &cells[column])) return false;
    }
    if (!next_cell(&row, packed, &value)) return true;
    const size_t more = packed ? span_size(row) : count_values(row);
    return fail_row_length(job, input, index, value.start, (size_t)input->columns + 1 + more);
}

/* One more number is the expected answer, unless it could as well be one more packed row. */
static bool read_after_board(Job *job, RollInput *input, Span rest, bool packed) {
    Span extra;
    if (!next_row(&rest, &extra)) return true;
    int64_t number = 0;
    const bool is_row = packed && span_size(extra) == (size_t)input->columns;
    if (is_row || has_values(rest) || !parse_integer(extra, &number))
        return job_fail(job, ERROR_SHAPE, "rows-extra", extra.start, FIELDS(NUMBER("expected", input->rows)));
    input->expected = extra;
    return true;
}

static bool read_rows(Job *job, RollInput *input, Span rest, bool (*next)(Span *, Span *)) {
    bool packed = false;
    for (int index = 0; index < input->rows; index++) {
        Span row;
        const char *place = rest.start;
        if (!next(&rest, &row))
            return job_fail(job, ERROR_TRUNCATED, "rows-missing", place,
                            FIELDS(NUMBER("found", index), NUMBER("expected", input->rows)));
        if (index == 0) packed = span_size(row) > 1 && count_values(row) == 1;
        if (!read_row(job, input, index, row, packed && count_values(row) == 1)) return false;
    }
    return read_after_board(job, input, rest, packed);
}

/* Values whose lines say nothing about the rows. */
static bool read_stream(Job *job, RollInput *input, Span stream) {
    const size_t found = count_values(stream);
    const Field *counts = FIELDS(NUMBER("found", found), NUMBER("expected", cell_count(input)));
    Span value;
    for (size_t i = 0; i < cell_count(input); i++) {
        const char *place = stream.start;
        if (!next_value(&stream, &value)) return job_fail(job, ERROR_TRUNCATED, "cells-missing", place, counts);
        if (!read_cell(job, value, &input->values[i])) return false;
    }
    return !next_value(&stream, &value) || job_fail(job, ERROR_SHAPE, "cells-extra", value.start, counts);
}

static bool is_one_digit_a_line(Span text) {
    for (Span row; next_row(&text, &row);)
        if (span_size(row) != 1) return false;
    return true;
}

static bool read_board(Job *job, RollInput *input, Span rest) {
    Span after_first = rest;
    Span first;
    if (!next_row(&after_first, &first)) return read_rows(job, input, rest, next_row);
    if (is_one_digit_a_line(rest)) return read_stream(job, input, rest);
    const size_t count = count_values(first);
    if (count == cell_count(input))
        return read_stream(job, input, first) && read_after_board(job, input, after_first, false);
    if (rows_end_between(rest.start, first.start)) return read_rows(job, input, rest, next_row);

    /* The board goes on in the header's line. */
    Span value;
    if (next_value(&after_first, &value))
        return job_fail(job, ERROR_SHAPE, "header-long", first.start, FIELDS(NUMBER("found", count + 3)));
    next_value(&(Span){first.start, first.end}, &value);
    const bool rows_are_packed = is_packed_row(value) && count <= (size_t)input->rows + 1;
    return rows_are_packed ? read_rows(job, input, rest, next_value) : read_stream(job, input, rest);
}

bool roll_read(Job *job, RollInput *input) {
    Sample sample;
    if (!unwrap_numbers(job, &sample)) return false;
    *input = (RollInput){.expected = sample.expected};
    if (!read_header(job, &sample.input, input)) return false;
    input->values = ARENA_ARRAY(&job->arena, uint8_t, cell_count(input));
    return read_board(job, input, sample.input);
}

Fit roll_fit(Job *job) {
    RollInput input = {0};
    if (roll_read(job, &input)) return FITS_FULLY;
    if (!input.values) return FITS_NOT;
    return input.values[0] && input.values[input.columns - 1] ? FITS_IN_SHAPE : FITS_LOOSELY;
}
