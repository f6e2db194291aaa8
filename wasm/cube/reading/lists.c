#include "cube/reading/lists.h"

#include <string.h>

#include "base/values.h"
#include "cube/model/stickers.h"

enum { PREVIEWS = 2000, LONGEST_LINE = 400, TIMER_SCRAMBLE_COLUMN = 3, SHORTEST_SCRAMBLE = 16, LONGEST_SCRAMBLE = 30 };

typedef struct {
    Job *job;
    int64_t wanted;
    int64_t count;
    Span picked;
} Picker;

/* 14.20, (1:02.33), 15.10+, DNF(12.3) and 9.87[a comment]. */
static bool skip_time(Span *entry) {
    Span rest = *entry;
    span_take(&rest, " \t(");
    const bool is_dnf = span_starts_with(rest, "DNF") || span_starts_with(rest, "DNS");
    rest.start += is_dnf ? 3 : 0;
    span_take(&rest, "(");
    const Span time = span_take(&rest, "0123456789:.");
    if (!is_dnf && (span_size(time) < 3 || !is_digit(*time.start) || !is_digit(time.end[-1]) || is_all_digits(time)))
        return false;
    span_take(&rest, "+=)0123456789:.");
    Span comment;
    if (span_starts_with(rest, "[")) span_split(&rest, ']', &comment);
    span_take(&rest, ")");
    *entry = rest;
    return true;
}

static Span without_timer_fields(Job *job, Span entry) {
    const char *start = entry.start;
    if (skip_time(&entry)) job_note(job, "timer-fields-skipped", start, NULL);
    const char *date = memchr(entry.start, '@', span_size(entry));
    if (date && is_digit(date[1]) && !span_find((Span){entry.start, date}, "//")) {
        job_note(job, "timer-fields-skipped", date, NULL);
        Span stamp;
        span_split(&(Span){date, entry.end}, '\n', &stamp);
        text_blank(stamp);
    }
    return span_trimmed(entry);
}

static void offer(Picker *picker, Span entry) {
    picker->count++;
    if (picker->count != picker->wanted && picker->count > PREVIEWS) return;
    entry = without_timer_fields(picker->job, entry);
    if (picker->count == picker->wanted) picker->picked = entry;
    if (picker->count <= PREVIEWS) json_span(&picker->job->outline, NULL, span_shortened(entry, 60));
}

static bool next_field(Span *rest, char separator, Span *field) {
    if (span_is_empty(*rest)) return false;
    const char *at = rest->start;
    for (bool quoted = false; at < rest->end && (quoted || (*at != separator && *at != '\n')); at++)
        quoted ^= *at == '"';
    *field = (Span){rest->start, at};
    rest->start = at + (at < rest->end);
    return true;
}

static bool ends_record(Span field, Span text) { return field.end == text.end || *field.end == '\n'; }

static int scramble_column(Span header, char separator) {
    if (!memchr(header.start, separator, span_size(header))) return -1;
    Span field;
    for (int column = 0; next_field(&header, separator, &field); column++) {
        Span name;
        if (count_values(field) == 1 && next_value(&field, &name) && span_is_any(name, "scramble scrambles 스크램블"))
            return column;
    }
    return -1;
}

static void offer_column(Picker *picker, Span rows, char separator, int wanted_column) {
    const Span whole = rows;
    int column = 0;
    for (Span field; next_field(&rows, separator, &field); column = ends_record(field, whole) ? 0 : column + 1)
        if (column == wanted_column && has_values(field)) offer(picker, field);
}

/* csTimer's rows begin with a number, a time and a comment. Returns their separator, or 0. */
static char timer_row_separator(Span row) {
    if (span_is_empty(span_take(&row, "0123456789")) || span_is_empty(row) || !is_one_of(*row.start, ";,")) return 0;
    const char separator = *row.start++;
    return (char)(skip_time(&row) && !span_is_empty(row) && *row.start == separator ? separator : 0);
}

static bool offer_table(Picker *picker, Span text) {
    const char timer_separator = timer_row_separator(span_trimmed(text));
    if (timer_separator) {
        job_note(picker->job, "table-read", text.start, NULL);
        offer_column(picker, text, timer_separator, TIMER_SCRAMBLE_COLUMN);
        return true;
    }
    Span header;
    for (int line = 0; line < 5 && span_split(&text, '\n', &header); line++)
        for (const char *separator = ";,\t|"; *separator; separator++) {
            const int column = scramble_column(span_shortened(header, 1000), *separator);
            if (column < 0) continue;
            job_note(picker->job, "table-read", header.start, NULL);
            offer_column(picker, text, *separator, column);
            return true;
        }
    return false;
}

/* "3. ", "3) ", "#3 ", a number before a tab, or a bullet. */
static bool take_item_mark(Span *line) {
    Span rest = span_trimmed(*line);
    const bool has_hash = span_size(span_take(&rest, "#")) == 1;
    const bool has_number = !span_is_empty(span_take(&rest, "0123456789"));
    const bool has_mark = span_size(span_take(&rest, has_number ? ".):\t" : "-*")) == 1;
    const bool has_gap = !span_is_empty(span_take(&rest, " \t"));
    if (span_is_empty(rest) || (is_digit(*rest.start) && !has_gap && rest.start[-1] != '\t')) return false;
    if (has_number ? !has_mark && !(has_hash && has_gap) : has_hash || !has_mark || !has_gap) return false;
    *line = rest;
    return true;
}

/* A competition's spare scrambles are "E1." and "E2.". Anywhere but at the start or in a list, those are slice turns.
 */
static bool take_spare_mark(Span *line) {
    Span rest = span_trimmed(*line);
    if (span_size(rest) <= 3 || *rest.start++ != 'E' || rest.start[1] != '.' || !take_item_mark(&rest)) return false;
    *line = rest;
    return true;
}

static bool has_only_moves(Span line) { return has_only_layers(line, "2' \t"); }

/* An item runs on until the next one, since long lines get wrapped. */
static bool offer_marked_lines(Picker *picker, Span text) {
    const Span whole = text;
    Span item = {0};
    bool has_seen_values = false;
    for (Span line; span_split(&text, '\n', &line);) {
        const char *line_start = line.start;
        if (span_is_empty(line)) continue;
        const bool may_be_spare = item.start || !has_seen_values;
        has_seen_values = has_seen_values || has_values(line);
        if (!take_item_mark(&line) && !(may_be_spare && take_spare_mark(&line))) {
            if (item.start) item.end = line.end;
            else if (has_values(line) && has_only_moves(span_shortened(line, LONGEST_LINE))) return false;
            continue;
        }
        if (item.start) offer(picker, item);
        else if (has_values((Span){whole.start, line_start}))
            job_note(picker->job, "preamble-skipped", whole.start, NULL);
        job_note(picker->job, "list-marks-skipped", line_start, NULL);
        item = line;
    }
    if (item.start) offer(picker, item);
    return item.start != NULL;
}

static bool is_whole_cube(Span line) {
    if (span_size(line) > LONGEST_LINE) return false;
    skip_time(&line);
    line = span_trimmed(line);
    Span letters = line;
    if (span_size(line) == STICKER_COUNT && span_size(span_take_word(&letters)) == STICKER_COUNT) return true;
    int words = 1;
    for (const char *at = line.start; at < line.end; at++) words += *at == ' ' && at[1] != ' ';
    const bool has_suffix = memchr(line.start, '2', span_size(line)) || memchr(line.start, '\'', span_size(line));
    return words >= SHORTEST_SCRAMBLE && words <= LONGEST_SCRAMBLE && has_suffix && has_only_moves(line);
}

static bool offer_whole_lines(Picker *picker, Span text) {
    Span rest = text;
    for (Span line; span_split(&rest, '\n', &line);)
        if (has_values(line) && !is_whole_cube(line)) return false;
    for (Span line; span_split(&text, '\n', &line);)
        if (has_values(line)) offer(picker, line);
    return true;
}

bool list_pick(Job *job, Span text, Span *entry) {
    Picker picker = {.job = job, .wanted = 1};
    if (!job_number_option(job, "index", 1, INT32_MAX, &picker.wanted)) return false;
    json_begin_array(&job->outline, "entries");
    if (!offer_table(&picker, text) && !offer_marked_lines(&picker, text) && !offer_whole_lines(&picker, text))
        offer(&picker, text);
    json_end_array(&job->outline);
    if (!picker.count) return job_fail(job, ERROR_TRUNCATED, "empty", text.start, NULL);
    if (!job_number_option(job, "index", 1, picker.count, &picker.wanted)) return false;
    if (picker.count > 1)
        job_note(job, "list-picked", picker.picked.start,
                 FIELDS(NUMBER("index", picker.wanted), NUMBER("count", picker.count)));
    json_number(&job->result, "count", picker.count);
    *entry = picker.picked;
    return true;
}
