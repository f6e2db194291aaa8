#include "roll/trace_reading.h"

#include "base/values.h"

enum { SAMPLE_LINES = 200, LINES_TO_TRUST = 3 };

const char *const MEANING_NAMES[MEANING_COUNT] = {"total", "row",    "column",  "points",
                                                  "move",  "bottom", "heading", "skip"};

#define BIT(meaning) (1U << (meaning))
#define ANY_MEANING (BIT(MEANING_COUNT) - 1)
#define EITHER_AXIS (BIT(IS_ROW) | BIT(IS_COLUMN))

static const struct {
    const char *words;
    unsigned meanings;
} LABELS[] = {
    {"row r nr cr 행", BIT(IS_ROW)},
    {"column col nc cc 열", BIT(IS_COLUMN)},
    {"c", BIT(IS_COLUMN) | BIT(IS_SKIPPED)}, /* the rules call a region's size C */
    {"x y nx ny cx cy", EITHER_AXIS},
    {"pos position cell at 위치 좌표", BIT(IS_ROW)},
    {"heading direction dir d 방향", BIT(IS_HEADING)},
    {"bottom bot btm under 아랫면 밑면 바닥", BIT(IS_BOTTOM)},
    {"points point pts gain gained add added", BIT(IS_POINTS)},
    {"total sum ans answer result res 합 합계 총점 누적", BIT(IS_TOTAL)},
    {"score 점수", BIT(IS_TOTAL) | BIT(IS_POINTS)},
    {"move step turn k t iter 이동 턴", BIT(IS_MOVE)},
};

typedef struct {
    const Walk *walk;
    int width;
    unsigned allowed[TRACE_MAX_COLUMNS];
    TraceLine lines[SAMPLE_LINES];
    int count;
    Moment moments[SAMPLE_LINES + 1];
} Evidence;

void moment_advance(const Walk *walk, Moment *moment) {
    moment->step++;
    moment->move = walk_on(walk, &moment->state);
}

int64_t trace_expected(const Walk *walk, const TraceReading *reading, Meaning meaning, const TraceValue *printed,
                       const Moment *moment) {
    const Die die = moment->state.die;
    const int heading = reading->heading_before_turn ? (int)moment->move.toward : die.heading;
    switch (meaning) {
    case IS_TOTAL: return (int64_t)moment->state.score;
    case IS_ROW: return die.row + reading->base;
    case IS_COLUMN: return die.column + reading->base;
    case IS_POINTS: return moment->move.points;
    case IS_BOTTOM: return rules_number_on(&walk->rules, die, BOTTOM);
    case IS_HEADING: return printed->is_heading ? heading : reading->heading_numbers[heading];
    default: return printed->number;
    }
}

static int right_lines(const Evidence *evidence, const TraceReading *reading, int column, Meaning meaning) {
    const int64_t first = evidence->lines[0].values[column].number;
    for (int i = 0; i < evidence->count; i++) {
        const TraceValue *value = &evidence->lines[i].values[column];
        const Moment *moment = &evidence->moments[i + reading->first_step];
        const int64_t expected =
            meaning == IS_MOVE ? (first == 1) + i : trace_expected(evidence->walk, reading, meaning, value, moment);
        if (value->number != expected) return i;
    }
    return evidence->count;
}

static int column_meaning(const Evidence *evidence, const TraceReading *reading, Meaning meaning) {
    for (int column = 0; column < evidence->width; column++)
        if (reading->meanings[column] == meaning) return column;
    return -1;
}

/* How often the printed heading is the way that the printed cells go, whether or not they are right. */
static int headings_followed(const Evidence *evidence, const TraceReading *reading, int column) {
    const int row = column_meaning(evidence, reading, IS_ROW);
    const int across = column_meaning(evidence, reading, IS_COLUMN);
    int count = 0;
    for (int i = 1; row >= 0 && across >= 0 && i < evidence->count; i++) {
        const TraceValue *from = evidence->lines[i - 1].values;
        const TraceValue *to = evidence->lines[i].values;
        const TraceValue *printed = reading->heading_before_turn ? &to[column] : &from[column];
        for (Side way = EAST; way <= NORTH; way++)
            count += (uint64_t)to[row].number - (uint64_t)from[row].number == (uint64_t)heading_southward(way) &&
                     (uint64_t)to[across].number - (uint64_t)from[across].number == (uint64_t)heading_eastward(way) &&
                     printed->number == (printed->is_heading ? (int)way : reading->heading_numbers[way]);
    }
    return count;
}

static void number_headings(int numbering, int numbers[HEADING_COUNT]) {
    const int base = numbering / 24;
    int unused[] = {0, 1, 2, 3};
    for (int left = HEADING_COUNT, rank = numbering % 24, block = 6; left > 0; left--) {
        const int pick = rank / block;
        numbers[HEADING_COUNT - left] = unused[pick] + base;
        for (int i = pick; i + 1 < left; i++) unused[i] = unused[i + 1];
        rank %= block;
        block /= MAX(left - 1, 1);
    }
}

/* Programs number the headings in any order, from 0 or 1, and print them before or after the turn. */
static void fit_headings(const Evidence *evidence, TraceReading *reading, int column) {
    TraceReading trial = *reading;
    int best = -1;
    for (int variant = 0; variant < 96; variant++) {
        trial.heading_before_turn = variant >= 48;
        number_headings(variant % 48, trial.heading_numbers);
        const int merit = headings_followed(evidence, &trial, column) * (SAMPLE_LINES + 1) +
                          right_lines(evidence, &trial, column, IS_HEADING);
        if (merit <= best) continue;
        best = merit;
        *reading = trial;
    }
}

/* Gives the column its best meaning that is still free, and returns the number of lines that agree. */
static int fit_column(const Evidence *evidence, TraceReading *reading, int column) {
    const unsigned allowed = evidence->allowed[column];
    const bool may_skip = allowed & BIT(IS_SKIPPED);
    int best = may_skip ? MIN(LINES_TO_TRUST, evidence->count) - 1 : -1;
    Meaning chosen = IS_SKIPPED;
    for (Meaning meaning = 0; meaning < IS_SKIPPED; meaning++) {
        if (!(allowed & BIT(meaning))) continue;
        if (allowed != BIT(meaning) && column_meaning(evidence, reading, meaning) >= 0) continue;
        TraceReading trial = *reading;
        if (meaning == IS_HEADING) fit_headings(evidence, &trial, column);
        const int lines = right_lines(evidence, &trial, column, meaning);
        if (lines <= best) continue;
        best = lines;
        chosen = meaning;
    }
    reading->meanings[column] = chosen;
    return chosen == IS_SKIPPED ? 0 : best;
}

static int fit_columns(const Evidence *evidence, TraceReading *reading) {
    int merit = 0;
    for (int column = 0; column < evidence->width; column++) reading->meanings[column] = IS_SKIPPED;
    /* Named columns choose first. */
    for (int unsure = 0; unsure < 2; unsure++)
        for (int column = 0; column < evidence->width; column++)
            if ((evidence->allowed[column] >> IS_SKIPPED & 1) == (unsigned)unsure)
                merit += fit_column(evidence, reading, column);
    const int heading = column_meaning(evidence, reading, IS_HEADING);
    if (heading >= 0) fit_headings(evidence, reading, heading);
    return merit;
}

static unsigned meanings_of_label(Span label) {
    for (size_t i = 0; i < COUNT_OF(LABELS); i++)
        if (span_is_any(label, LABELS[i].words)) return LABELS[i].meanings;
    return ANY_MEANING;
}

static void allow_by_labels(Evidence *evidence, const TraceTable *table) {
    unsigned *allowed = evidence->allowed;
    bool is_plain = true;
    for (int i = 0; i < table->width; i++) {
        allowed[i] = evidence->lines[0].values[i].is_heading ? BIT(IS_HEADING) : meanings_of_label(table->labels[i]);
        is_plain = is_plain && allowed[i] == ANY_MEANING;
        const bool ends_pair = i > 0 && !table->labels[i].start && allowed[i] == ANY_MEANING &&
                               (allowed[i - 1] == BIT(IS_ROW) || allowed[i - 1] == EITHER_AXIS);
        if (ends_pair) allowed[i - 1] = allowed[i] = EITHER_AXIS;
    }
    if (!is_plain || (table->width != 1 && table->width != 3)) return;
    allowed[0] = allowed[1] = EITHER_AXIS;
    allowed[table->width - 1] = BIT(IS_TOTAL) | BIT(IS_POINTS);
}

static bool allow_by_option(Job *job, Evidence *evidence) {
    Span names;
    if (!job_text(job, "traceColumns", &names)) return false;
    if (count_values(names) != (size_t)evidence->width)
        return job_fail(job, ERROR_SHAPE, "trace-width", names.start,
                        FIELDS(NUMBER("found", count_values(names)), NUMBER("expected", evidence->width)));
    Span name;
    for (int column = 0; next_value(&names, &name); column++) {
        const int meaning = span_index_in(name, MEANING_NAMES, MEANING_COUNT);
        if (meaning < 0) return job_fail(job, ERROR_RANGE, "trace-column", name.start, FIELDS(QUOTE("found", name)));
        evidence->allowed[column] = BIT(meaning);
    }
    return true;
}

bool trace_choose_reading(Job *job, const Walk *walk, const TraceTable *table, TraceReading *reading) {
    Evidence *evidence = ARENA_ARRAY(&job->arena, Evidence, 1);
    evidence->walk = walk;
    evidence->width = table->width;
    Span rest = table->body;
    while (evidence->count < SAMPLE_LINES && trace_next_line(job, table, &rest, &evidence->lines[evidence->count])) {
        evidence->moments[evidence->count + 1] = evidence->moments[evidence->count];
        moment_advance(walk, &evidence->moments[++evidence->count]);
    }
    allow_by_labels(evidence, table);
    int64_t base = -1;
    if (job_has(job, "traceColumns") && !allow_by_option(job, evidence)) return false;
    if (!job_number_option(job, "traceBase", 0, 1, &base)) return false;

    int best = -1;
    for (int variant = 0; variant < 4; variant++) {
        TraceReading trial = {.base = variant % 2 == 0, .first_step = variant < 2};
        if (base >= 0 && trial.base != base) continue;
        const int merit = fit_columns(evidence, &trial);
        if (merit <= best) continue;
        best = merit;
        *reading = trial;
    }
    return true;
}
