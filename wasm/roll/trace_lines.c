#include "roll/trace_lines.h"

#include "base/values.h"
#include "base/wrapping.h"
#include "die/die.h"

static const char *const HEADING_WORDS[HEADING_COUNT] = {
    [EAST] = "e east r right 동 동쪽 우 오른쪽 → 東",
    [SOUTH] = "s south d down 남 남쪽 하 아래 ↓ 南",
    [WEST] = "w west l left 서 서쪽 좌 왼쪽 ← 西",
    [NORTH] = "n north u up 북 북쪽 상 위 ↑ 北",
};

static int heading_named(Span word) {
    for (int heading = 0; heading < HEADING_COUNT; heading++)
        if (span_is_any(word, HEADING_WORDS[heading])) return heading;
    return -1;
}

/* "d=1" and "r 2" are labels; "dir=D" and "1 2 E 4" hold headings. */
static bool is_label(Span word, Span rest, Span line, bool has_label) {
    const bool opens_line = word.start == line.start;
    span_take(&rest, " \t\"'");
    if (!span_is_empty(rest) && is_one_of(*rest.start, "=:[")) return true;
    return !has_label && opens_line && span_is(word, "r");
}

static bool starts_number(Span rest, Span line) {
    if (*rest.start != '-') return is_digit(*rest.start);
    return is_digit(rest.start[1]) && (rest.start == line.start || !is_digit(rest.start[-1]));
}

static void scan_line(Span text, TraceLine *line) {
    line->text = text = span_trimmed(text);
    line->count = 0;
    Span label = {0};
    for (Span rest = text; !span_is_empty(rest) && line->count < TRACE_MAX_COLUMNS;) {
        TraceValue value = {.label = label, .text = span_take_word(&rest)};
        if (!span_is_empty(value.text)) {
            value.number = is_label(value.text, rest, text, label.start) ? -1 : heading_named(value.text);
            value.is_heading = value.number >= 0;
            label = value.text;
            if (!value.is_heading) continue;
        } else if (starts_number(rest, text)) {
            rest.start++;
            value.text.end = span_take(&rest, "0123456789_").end;
            parse_integer(value.text, &value.number);
        } else {
            rest.start++;
            continue;
        }
        line->values[line->count++] = value;
        label = (Span){0};
    }
}

static bool has_digit(Span span) {
    while (!span_is_empty(span) && !is_digit(*span.start)) span.start++;
    return !span_is_empty(span);
}

static int usual_width(Span text) {
    int votes[TRACE_MAX_COLUMNS + 1] = {0};
    int width = 0;
    TraceLine line;
    Span piece;
    for (int seen = 0; seen < 1000 && span_split(&text, '\n', &piece); seen += line.count > 0) {
        scan_line(piece, &line);
        if (line.count && ++votes[line.count] > votes[width]) width = line.count;
    }
    return width;
}

static bool read_header(Span text, TraceTable *table) {
    if (has_digit(text) || count_values(text) != (size_t)table->width) return false;
    if (table->width == 1 && heading_named(span_trimmed(text)) >= 0) return false;
    for (int i = 0; i < table->width; i++) next_value(&text, &table->labels[i]);
    return true;
}

bool trace_find_table(Job *job, TraceTable *table) {
    Span text;
    if (!job_text(job, "trace", &text)) return false;
    unwrap_markdown(text);
    *table = (TraceTable){.body = text, .width = usual_width(text)};
    if (!table->width) return job_fail(job, ERROR_TRUNCATED, "trace-empty", text.start, NULL);
    TraceLine line = {0};
    for (Span piece; line.count != table->width && span_split(&text, '\n', &piece);) {
        if (read_header(piece, table)) text_blank(piece);
        scan_line(piece, &line);
    }
    for (int i = 0; i < line.count; i++)
        if (!table->labels[i].start) table->labels[i] = line.values[i].label;
    return true;
}

bool trace_next_line(Job *job, const TraceTable *table, Span *rest, TraceLine *line) {
    for (Span piece; span_split(rest, '\n', &piece);) {
        scan_line(piece, line);
        if (line->count == table->width) return true;
        if (!span_is_empty(line->text))
            job_note(job, "trace-line-skipped", line->text.start, FIELDS(NUMBER("expected", table->width)));
    }
    return false;
}
