#include "cube/reading/notation.h"

#include <string.h>

#include "base/values.h"
#include "cube/reading/quotes.h"

enum { MAX_MOVES = 100000, MAX_DEPTH = 32, MAX_COLONS = 4, MAX_SECTIONS = 500 };

typedef struct {
    Job *job;
    const char *start;
    Span rest;
    Buffer moves;
    int64_t written; /* moves made so far, even those that a count of zero took away */
    int depth;
    Section *sections;
    int section_count;
    Span title;
    bool has_upper_face;
    const char *first_lower_face;
} Parser;

static char peek(const Parser *parser) { return (char)(span_is_empty(parser->rest) ? '\0' : *parser->rest.start); }

static bool take(Parser *parser, const char *set) {
    const bool found = is_one_of(peek(parser), set);
    parser->rest.start += found;
    return found;
}

/* The words before a colon that opens `line`, as in "Cross: R U". Empty if there are none. */
static Span notation_label(Span line) {
    const Span start = span_shortened(line, 60);
    const char *colon = start.start;
    while (colon < start.end && !is_one_of(*colon, ":=[]/?\n")) colon++;
    const Span label = {start.start, colon};
    const bool is_label =
        colon < start.end && is_one_of(*colon, ":=") && !span_starts_with((Span){colon, line.end}, "://") &&
        (is_digit(*label.start) || !has_only_layers(label, "0123456789'` ")) && !is_one_of(*start.start, "#(");
    return is_label ? (Span){label.start, colon + 1} : (Span){line.start, line.start};
}

static void end_line(Parser *parser) {
    const int start = parser->section_count ? parser->sections[parser->section_count - 1].end : 0;
    const int end = (int)parser->moves.size;
    if (parser->depth || end == start || span_is_empty(parser->title) || parser->section_count == MAX_SECTIONS) return;
    parser->sections[parser->section_count++] = (Section){end, parser->title};
    parser->title = (Span){0};
}

static void begin_line(Parser *parser) {
    span_take(&parser->rest, " \t");
    const Span label = notation_label(parser->rest);
    if (parser->depth || span_is_empty(label)) return;
    job_note(parser->job, "label-skipped", label.start, FIELDS(QUOTE("found", label)));
    parser->title = (Span){label.start, label.end - 1};
    parser->rest.start = label.end;
}

static bool skip_comment(Parser *parser) {
    const char *start = parser->rest.start;
    if (span_starts_with(parser->rest, "/*")) {
        const char *end = span_find((Span){start + 2, parser->rest.end}, "*/");
        if (!end) return job_fail(parser->job, ERROR_TRUNCATED, "comment-open", start, NULL);
        parser->title = span_trimmed((Span){start + 2, end});
        parser->rest.start = end + 2;
        end_line(parser);
        return true;
    }
    span_take(&parser->rest, "/#");
    Span comment = {parser->rest.start, parser->rest.start};
    span_split(&(Span){parser->rest.start, parser->rest.end}, '\n', &comment);
    parser->title = span_trimmed(comment);
    parser->rest.start = comment.end;
    return true;
}

static bool skip_between_moves(Parser *parser, const char *separators) {
    for (;;) {
        span_take(&parser->rest, separators);
        if (take(parser, "\n")) {
            end_line(parser);
            begin_line(parser);
        } else if (peek(parser) == '#' || span_starts_with(parser->rest, "//") ||
                   span_starts_with(parser->rest, "/*")) {
            if (!skip_comment(parser)) return false;
        } else {
            return true;
        }
    }
}

static bool make_room(Parser *parser, const char *at, int64_t count) {
    parser->written += count;
    return parser->written <= MAX_MOVES ||
           job_fail(parser->job, ERROR_TOO_LARGE, "moves-many", at, FIELDS(NUMBER("limit", MAX_MOVES)));
}

typedef struct {
    Span digits; /* none means once */
    bool is_inverse;
} Amount;

/* The mathematician's R^2 and R^-1. A raised "-1" has no caret. */
static bool take_exponent_sign(Parser *parser) {
    Span ahead = parser->rest;
    const bool has_caret = span_size(span_take(&ahead, "^")) == 1;
    const bool is_negative = span_size(span_take(&ahead, "-")) == 1;
    const Span digits = span_take(&ahead, "0123456789");
    if (has_caret ? span_is_empty(digits) : !is_negative || !span_is(digits, "1")) return false;
    parser->rest.start = digits.start;
    return is_negative;
}

/* The prime may come before or after the count. */
static Amount take_amount(Parser *parser) {
    static const char *const PRIMES = "'`i";
    Amount amount = {.is_inverse = take_exponent_sign(parser) || take(parser, PRIMES)};
    amount.digits = span_take(&parser->rest, "0123456789");
    if (!amount.is_inverse) amount.is_inverse = take(parser, PRIMES);
    return amount;
}

static bool fail_at_word(Parser *parser, const char *start) {
    Span word = {start, span_first_character((Span){start, parser->rest.end}).end};
    while (word.end < parser->rest.end && span_size(word) < 60 && !is_one_of(*word.end, " \t\n,;()[]")) word.end++;
    Span after_digits = word;
    while (is_letter(*start) && word.start > parser->start && span_size(word) < 30 && is_letter(word.start[-1]))
        word.start--;
    const bool counts_layers =
        is_digit(*start) && !span_is_empty(span_take(&after_digits, "0123456789-")) && layer_take(&after_digits) >= 0;
    return job_fail(parser->job, ERROR_SYNTAX, counts_layers ? "bigger-cube" : "not-a-move", start,
                    FIELDS(QUOTE("found", word)));
}

static bool parse_move(Parser *parser) {
    const char *start = parser->rest.start;
    const int layer = layer_take(&parser->rest);
    if (layer < 0) return fail_at_word(parser, start);
    if (layer < SLICE_LAYERS && is_upper(*start)) parser->has_upper_face = true;
    if (layer < SLICE_LAYERS && is_lower(*start) && !parser->first_lower_face) parser->first_lower_face = start;
    const Amount amount = take_amount(parser);
    int quarters = span_is_empty(amount.digits);
    for (const char *at = amount.digits.start; at < amount.digits.end; at++) quarters = (quarters * 10 + *at - '0') % 4;
    const Sequence turn = sequence_turning(layer, amount.is_inverse ? -quarters : quarters);
    buffer_append(&parser->moves, turn.items, turn.count);
    return make_room(parser, start, 1);
}

static void invert(Move *moves, size_t count) {
    for (size_t i = 0; 2 * i < count; i++) {
        const Move first = moves[i];
        moves[i] = move_inverse(moves[count - 1 - i]);
        moves[count - 1 - i] = move_inverse(first);
    }
}

static bool append_copy(Parser *parser, const char *at, size_t start, size_t end, bool is_inverse) {
    if (!make_room(parser, at, (int64_t)(end - start))) return false;
    Move *copy = buffer_extend(&parser->moves, end - start);
    memcpy(copy, parser->moves.bytes + start, end - start);
    if (is_inverse) invert(copy, end - start);
    return true;
}

/* As well as (R U)3, people write (R U)*3, (R U) * 3, (R U)^3 and (R U)x3. */
static void skip_times_sign(Parser *parser) {
    Span ahead = parser->rest;
    const bool is_x = span_starts_with(ahead, "x");
    ahead.start += is_x;
    if (!is_x) {
        span_take(&ahead, " ");
        if (span_size(span_take(&ahead, "*^")) != 1) return;
        span_take(&ahead, " ");
    }
    if (span_is_empty(ahead) || !is_digit(*ahead.start)) return;
    if (is_x) job_note(parser->job, "x-as-times", parser->rest.start, NULL);
    parser->rest = ahead;
}

static bool repeat_group(Parser *parser, const char *opening, size_t start) {
    skip_times_sign(parser);
    const Amount amount = take_amount(parser);
    const size_t end = parser->moves.size;
    int64_t times = 1;
    if (!span_is_empty(amount.digits)) parse_integer(amount.digits, &times);
    if (end == start) return true;
    if (amount.is_inverse) invert((Move *)parser->moves.bytes + start, end - start);
    if (times == 0) parser->moves.size = start;
    for (int64_t i = 1; i < times; i++)
        if (!append_copy(parser, opening, start, end, false)) return false;
    return true;
}

static bool parse_sequence(Parser *parser, bool commas_separate);

/* A, or the commutator A, B, or the conjugate A: B, whose B may again be any of these. */
static bool parse_bracketed(Parser *parser, const char *opening, int colons) {
    const size_t start = parser->moves.size;
    if (!parse_sequence(parser, false)) return false;
    const size_t middle = parser->moves.size;
    if (colons < MAX_COLONS && take(parser, ":"))
        return parse_bracketed(parser, opening, colons + 1) && append_copy(parser, opening, start, middle, true);
    if (!take(parser, ",")) return true;
    if (!parse_sequence(parser, false)) return false;
    const size_t end = parser->moves.size;
    if (peek(parser) == ',') return parse_sequence(parser, true); /* three or more are a plain list */
    return append_copy(parser, opening, start, middle, true) && append_copy(parser, opening, middle, end, true);
}

/* Solvers and tables of algorithms end a line with its length: (20), (20f*) or (20 HTM). */
static bool skip_length(Parser *parser) {
    Span rest = parser->rest;
    if (span_size(span_take(&rest, "(")) != 1 || span_is_empty(span_take(&rest, "0123456789"))) return false;
    span_take(&rest, " ");
    const Span unit = span_take_word(&rest);
    if (!span_is_empty(unit) && !span_is_any(unit, "f q s h htm qtm stm etm ftm move moves 수")) return false;
    if (span_size(unit) == 1 && is_upper(*unit.start)) return false; /* 2F is a turn of a bigger cube */
    span_take(&rest, "*");
    if (!span_starts_with(rest, ")")) return false;
    const Span length = {parser->rest.start, rest.start + 1};
    job_note(parser->job, "length-skipped", length.start, FIELDS(QUOTE("found", length)));
    parser->rest.start = length.end;
    return true;
}

static bool parse_group(Parser *parser) {
    if (skip_length(parser)) return true;
    const char *opening = parser->rest.start++;
    const char *closing = *opening == '[' ? "]" : *opening == '(' ? ")" : "}";
    const size_t start = parser->moves.size;
    if (++parser->depth > MAX_DEPTH)
        return job_fail(parser->job, ERROR_TOO_LARGE, "brackets-deep", opening, FIELDS(NUMBER("limit", MAX_DEPTH)));
    if (!(*opening == '[' ? parse_bracketed(parser, opening, 0) : parse_sequence(parser, true))) return false;
    parser->depth--;
    if (take(parser, closing)) return repeat_group(parser, opening, start);
    if (!span_is_empty(parser->rest)) return fail_at_word(parser, parser->rest.start);
    return job_fail(parser->job, ERROR_TRUNCATED, "bracket-open", opening, FIELDS(WORD("expected", closing)));
}

static bool parse_sequence(Parser *parser, bool commas_separate) {
    while (skip_between_moves(parser, commas_separate ? " \t.;|," : " \t.;|")) {
        if (span_is_empty(parser->rest) || is_one_of(peek(parser), ")]},:")) return true;
        if (!(is_one_of(peek(parser), "([{") ? parse_group(parser) : parse_move(parser))) return false;
    }
    return false;
}

bool notation_read(Job *job, Span text, Notation *notation) {
    blank_quotes(text);
    Parser parser = {
        .job = job, .start = text.start, .rest = text, .sections = ARENA_ARRAY(&job->arena, Section, MAX_SECTIONS)};
    begin_line(&parser);
    const bool is_read =
        parse_sequence(&parser, true) && (span_is_empty(parser.rest) || fail_at_word(&parser, parser.rest.start));
    end_line(&parser);
    if (parser.first_lower_face && !parser.has_upper_face)
        job_note(job, "lower-case-wide", parser.first_lower_face, NULL);
    Move *moves = ARENA_ARRAY(&job->arena, Move, parser.moves.size);
    if (parser.moves.size) memcpy(moves, parser.moves.bytes, parser.moves.size);
    *notation = (Notation){{moves, (int)parser.moves.size},
                           parser.sections,
                           parser.section_count,
                           parser.first_lower_face ? WIDE_IN_LOWER_CASE : WIDE_WITH_W,
                           parser.written > 0};
    buffer_release(&parser.moves);
    return is_read;
}
