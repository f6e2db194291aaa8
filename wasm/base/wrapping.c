#include "base/wrapping.h"

#include <string.h>

#include "base/values.h"

static bool is_table_rule(Span line) {
    const bool has_dashes = span_find(line, "--") || span_find(line, "==");
    span_take(&line, "|+-=: ");
    return has_dashes && span_is_empty(line);
}

static void unwrap_markdown_line(Span line) {
    text_blank(span_take(&line, "> "));
    const bool ticked = span_size(line) > 2 && *line.start == '`' && line.end[-1] == '`';
    const bool fenced = span_starts_with(line, "```") || span_starts_with(line, "~~~");
    Span inside = line;
    const Span opening = span_take(&inside, "`~");
    if (ticked && span_size(inside) > span_size(opening)) {
        text_blank(opening);
        text_blank((Span){line.end - span_size(opening), line.end});
    } else if (fenced) {
        /* A language may follow the fence. Anything longer is input, and is left for its reader. */
        text_blank(count_values(inside) <= 1 ? line : opening);
    } else if (is_table_rule(span_shortened(line, 4096))) {
        Span rule = line;
        text_blank(span_take(&rule, "|+-=: "));
    } else if (span_size(line) > 3 && span_is((Span){line.end - 3, line.end}, "```")) {
        text_blank((Span){line.end - 3, line.end});
    }
}

void unwrap_markdown(Span text) {
    for (Span line; span_split(&text, '\n', &line);) {
        line = span_trimmed(line);
        if (!span_is_empty(line) && (!is_digit(*line.start) || line.end[-1] == '`')) unwrap_markdown_line(line);
    }
}

typedef enum { NO_HEADING, INPUT_HEADING, OUTPUT_HEADING, BUTTON_LABEL } Heading;

static Heading word_meaning(Span word) {
    if (span_size(word) < 3) return NO_HEADING; /* spares a million lines of moves the lists below */
    if (span_is_any(word, "output answer expected stdout 출력 예제출력 출력예제 정답 답 결과 "
                          "出力 出力例 サンプル出力 答え"))
        return OUTPUT_HEADING;
    if (span_is_any(word, "input stdin 입력 예제입력 입력예제 入力 入力例 サンプル入力")) return INPUT_HEADING;
    if (span_is_any(word, "sample example test case for the copy 예제 예시 복사 サンプル 例 コピー"))
        return BUTTON_LABEL;
    return NO_HEADING;
}

/* A heading is made of a judge's words and a sample's number. It ends with its line, or at a colon. */
static Heading read_heading(Span line, Span *heading) {
    Span rest = line;
    span_take(&rest, " \t#*[<\"");
    if (span_is_empty(rest) || is_digit(*rest.start)) return NO_HEADING;
    Heading kind = NO_HEADING;
    for (int parts = 0; parts < 8 && !span_is_empty(rest) && *rest.start != ':'; parts++) {
        const Heading meaning = word_meaning(span_take_word(&rest));
        if (meaning == NO_HEADING) return NO_HEADING;
        if (kind == NO_HEADING || kind == BUTTON_LABEL || meaning == OUTPUT_HEADING) kind = meaning;
        span_take(&rest, " \t#(");
        span_take(&rest, "0123456789");
        span_take(&rest, " \t#*)]>\".,;");
    }
    span_take(&rest, ":*");
    *heading = (Span){line.start, rest.start};
    return span_is_empty(rest) || rest.start[-1] == ':' || rest.start[-1] == '*' ? kind : NO_HEADING;
}

/* Takes the text up to the next heading, and says which kind that heading is. */
static Heading take_section(Job *job, Span *rest, Span *section) {
    *section = *rest;
    for (Span line; span_split(rest, '\n', &line);) {
        Span heading;
        const Heading kind = read_heading(line, &heading);
        if (kind == NO_HEADING) continue;
        job_note(job, "headings-skipped", line.start, NULL);
        text_blank(heading);
        if (kind == BUTTON_LABEL) continue;
        section->end = line.start;
        rest->start = heading.end;
        return kind;
    }
    return NO_HEADING;
}

/* A judge's page has "Input" twice: over the format, told in words, and over a sample. */
static bool is_prose(Span section) {
    Span value;
    if (!next_value(&section, &value)) return true;
    int long_words = 0;
    section = span_shortened((Span){value.start, section.end}, 400);
    while (next_value(&section, &value))
        long_words += is_beyond_ascii(*value.start) || span_is_any(value, "the of is and line each");
    return long_words >= 3;
}

bool unwrap_sample(Job *job, Sample *sample) {
    Span rest;
    if (!job_text(job, "text", &rest)) return false;
    unwrap_markdown(rest);
    Heading next = take_section(job, &rest, &sample->input);
    const Span preamble = sample->input;
    const Span after_preamble = rest;
    const Heading after_preamble_kind = next;
    bool found = next == NO_HEADING || (next == OUTPUT_HEADING && !is_prose(preamble));
    while (!found && next != NO_HEADING) {
        const Heading kind = next;
        next = take_section(job, &rest, &sample->input);
        found = kind == INPUT_HEADING && !is_prose(sample->input);
    }
    if (!found) {
        sample->input = preamble;
        rest = (Span){after_preamble.end, after_preamble.end};
        next = after_preamble_kind == OUTPUT_HEADING ? OUTPUT_HEADING : NO_HEADING;
    } else if (sample->input.start != preamble.start && has_values(preamble)) {
        job_note(job, "preamble-skipped", span_trimmed(preamble).start, NULL);
    }
    sample->expected = (Span){rest.start, rest.start};
    if (next == OUTPUT_HEADING) take_section(job, &rest, &sample->expected);
    if (has_values(rest)) job_note(job, "later-samples-skipped", span_trimmed(rest).start, NULL);
    return has_values(sample->input) || job_fail(job, ERROR_TRUNCATED, "empty", NULL, NULL);
}

/* "N:", but not "Problem:". */
static bool is_short_name(Span value) {
    return span_size(value) >= 2 && is_letter(*value.start) && value.start[1] == ':';
}

static bool is_title(Span line) {
    int numbers = 0;
    Span value;
    Span rest = span_shortened(line, 400);
    if (!next_value(&rest, &value) || !(is_letter(*value.start) || is_beyond_ascii(*value.start))) return false;
    if (is_short_name(value)) return false;
    while (next_value(&rest, &value)) numbers += is_all_digits(value);
    return numbers <= 1 && !span_find(span_shortened(line, 400), "=");
}

static void skip_titles(Job *job, Span *input) {
    Span rest = *input;
    const char *first = NULL;
    for (Span line; span_split(&rest, '\n', &line);) {
        if (!has_values(line)) continue;
        if (is_title(line) || span_starts_with(line, "sep=")) {
            first = first ? first : line.start;
            continue;
        }
        if (first) job_note(job, "title-skipped", first, NULL);
        input->start = line.start;
        return;
    }
}

/* Comments, the names in "N = 3", and the \n of a string copied from code. */
static void skip_code_marks(Job *job, Span input) {
    for (const char *at = input.start; at < input.end; at++) {
        if (*at == '#' || (*at == '/' && at[1] == '/')) {
            Span comment;
            span_split(&(Span){at, input.end}, '\n', &comment);
            job_note(job, "comment-skipped", at, NULL);
            text_blank(comment);
        } else if (*at == '\\' && (at[1] == 'n' || at[1] == 'r')) {
            text_replace(at, ' ');
            text_replace(at + 1, '\n');
        } else if (*at == '=' || *at == ':') {
            const char *name = at > input.start && at[-1] == ' ' ? at - 1 : at;
            const char *name_end = name;
            while (name > input.start && is_letter(name[-1])) name--;
            if (name == name_end || (*at == ':' && name_end - name > 1)) continue;
            job_note(job, "names-skipped", name, NULL);
            text_blank((Span){name, at + 1});
        }
    }
}

static bool has_gap_without_comma(Span line) {
    Span before;
    if (!next_value(&line, &before)) return false;
    for (Span value; next_value(&line, &value); before = value)
        if (!memchr(before.end, ',', (size_t)(value.start - before.end))) return true;
    return false;
}

static bool is_thousands_comma(const char *at) {
    return is_digit(at[-1]) && is_digit(at[1]) && is_digit(at[2]) && is_digit(at[3]) && !is_digit(at[4]);
}

/* Makes one value of 1,000 wherever other values on its line are separated without commas. */
static void join_thousands(Job *job, Span text) {
    for (Span line; span_split(&text, '\n', &line);) {
        if (!memchr(line.start, ',', span_size(line))) continue;
        const bool commas_are_spare = has_gap_without_comma(line);
        bool quoted = *line.start == '"';
        const bool fields_are_quoted = !quoted || memchr(line.start + 1, '"', span_size(line) - 1) != line.end - 1;
        for (const char *at = line.start + 1; at < line.end; at++) {
            quoted ^= *at == '"';
            if (*at != ',' || !(commas_are_spare || (quoted && fields_are_quoted)) || !is_thousands_comma(at)) continue;
            job_note(job, "thousands-joined", at, NULL);
            text_replace(at, '_');
        }
    }
}

bool unwrap_numbers(Job *job, Sample *sample) {
    if (!unwrap_sample(job, sample)) return false;
    const Span whole = sample->input;
    skip_titles(job, &sample->input);
    skip_code_marks(job, sample->input);
    skip_titles(job, &sample->input);
    join_thousands(job, sample->input);
    return has_values(sample->input) || job_fail(job, ERROR_TRUNCATED, "empty", whole.start, NULL);
}
