#include "roll/trace.h"

#include "roll/trace_reading.h"

enum { LONGEST_CSV = 100000 };

typedef struct {
    const Walk *walk;
    TraceTable table;
    TraceReading reading;
    TraceLine line;
    Moment moment;
} Comparison;

static int64_t expected_in(const Comparison *comparison, int column) {
    return trace_expected(comparison->walk, &comparison->reading, comparison->reading.meanings[column],
                          &comparison->line.values[column], &comparison->moment);
}

static bool line_is_right(const Comparison *comparison) {
    for (int column = 0; column < comparison->table.width; column++)
        if (comparison->line.values[column].number != expected_in(comparison, column)) return false;
    return true;
}

/* Stops on the first wrong line, if there is one. */
static bool find_difference(Job *job, Comparison *comparison) {
    const Walk *walk = comparison->walk;
    Span rest = comparison->table.body;
    for (bool first = true; trace_next_line(job, &comparison->table, &rest, &comparison->line); first = false) {
        if (!first || comparison->reading.first_step) {
            if (comparison->moment.step == walk->moves) {
                job_note(job, "trace-long", comparison->line.text.start, FIELDS(NUMBER("moves", walk->moves)));
                return false;
            }
            moment_advance(walk, &comparison->moment);
        }
        if (!line_is_right(comparison)) return true;
    }
    if (comparison->moment.step < walk->moves)
        job_note(job, "trace-short", NULL, FIELDS(NUMBER("moves", comparison->moment.step)));
    return false;
}

static void write_column(Json *json, const Comparison *comparison, int column, bool differs) {
    const TraceValue *printed = &comparison->line.values[column];
    const Meaning meaning = comparison->reading.meanings[column];
    json_begin_object(json, NULL);
    json_string(json, "meaning", MEANING_NAMES[meaning]);
    json_span(json, "label", span_shortened(comparison->table.labels[column], 40));
    if (differs) {
        const int64_t expected = expected_in(comparison, column);
        json_span(json, "printed", span_shortened(printed->text, 40));
        json_flag(json, "isRight", expected == printed->number);
        if (meaning == IS_MOVE || meaning == IS_SKIPPED) json_string(json, "expected", NULL);
        else if (meaning == IS_HEADING && printed->is_heading) json_string(json, "expected", SIDE_NAMES[expected]);
        else json_decimal(json, "expected", (Total)expected);
    }
    json_end_object(json);
}

static void write_reading(Json *json, const Comparison *comparison, bool differs) {
    const TraceReading *reading = &comparison->reading;
    json_begin_object(json, "trace");
    json_number(json, "base", reading->base);
    json_flag(json, "showsStart", reading->first_step == 0);
    json_flag(json, "headingBeforeTurn", reading->heading_before_turn);
    json_begin_object(json, "headingNumbers");
    for (int way = 0; way < HEADING_COUNT; way++) json_number(json, SIDE_NAMES[way], reading->heading_numbers[way]);
    json_end_object(json);
    json_begin_array(json, "columns");
    for (int column = 0; column < comparison->table.width; column++) write_column(json, comparison, column, differs);
    json_end_array(json);
    json_end_object(json);
}

static bool check_something_is_read(Job *job, const Comparison *comparison) {
    bool has_subject = false;
    for (int column = 0; column < comparison->table.width; column++) {
        const Meaning meaning = comparison->reading.meanings[column];
        if (meaning == IS_SKIPPED) job_note(job, "trace-column-skipped", NULL, FIELDS(NUMBER("column", column + 1)));
        has_subject = has_subject || (meaning != IS_SKIPPED && meaning != IS_MOVE);
    }
    return has_subject || job_fail(job, ERROR_SHAPE, "trace-unknown", span_trimmed(comparison->table.body).start, NULL);
}

bool roll_check_trace(Job *job, const Walk *walk) {
    Comparison comparison = {.walk = walk};
    if (!trace_find_table(job, &comparison.table) ||
        !trace_choose_reading(job, walk, &comparison.table, &comparison.reading) ||
        !check_something_is_read(job, &comparison))
        return false;
    const bool differs = find_difference(job, &comparison);
    if (differs) json_decimal(&job->result, "firstDifference", comparison.moment.step);
    else json_string(&job->result, "firstDifference", NULL);
    write_reading(&job->result, &comparison, differs);
    return true;
}

void roll_write_trace(Json *json, const Walk *walk) {
    Buffer csv = {0};
    buffer_append_string(&csv, "move,row,column,heading,bottom,points,total\n");
    Moment moment = {0};
    while (moment.step < MIN(walk->moves, LONGEST_CSV)) {
        moment_advance(walk, &moment);
        const Die die = moment.state.die;
        buffer_append_numbers(&csv, NUMBERS((int64_t)moment.step, die.row + 1, die.column + 1), ",", ",");
        buffer_append_string(&csv, SIDE_NAMES[die.heading]);
        buffer_append_string(&csv, ",");
        buffer_append_numbers(
            &csv, NUMBERS(rules_number_on(&walk->rules, die, BOTTOM), moment.move.points, (int64_t)moment.state.score),
            ",", "\n");
    }
    json_span(json, "csv", buffer_span(&csv));
    json_number(json, "moves", (int64_t)moment.step);
    buffer_release(&csv);
}
