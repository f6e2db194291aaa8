#include "cube/reading/quotes.h"

#include "base/text.h"

/* The closing quote is the last one before the item ends. */
static const char *closing_quote(const char *opening, const char *end) {
    const char *closing = NULL;
    for (const char *at = opening + 1; at < end && !is_one_of(*at, ",]"); at++) {
        if (*at != '\'') continue;
        if (closing && at[-1] == ' ') break;
        closing = at;
    }
    return closing;
}

static void blank_quotes_in_line(Span line) {
    char before = ' ';
    for (const char *at = line.start; at < line.end && !span_starts_with((Span){at, line.end}, "//"); before = *at++) {
        const bool opens_item = is_one_of(before, " \t[(,:") && at + 1 < line.end && is_letter(at[1]);
        if (*at == '\'' && opens_item) {
            const char *closing = closing_quote(at, line.end);
            if (!closing) return;
            text_replace(closing, '"');
            text_replace(at, '"');
        }
        if (*at == '"') text_replace(at, ' ');
        if (*at == '*' && at + 1 < line.end && at[1] == '*' && before != '/' && at[2] != '/')
            text_blank((Span){at, at + 2});
    }
}

void blank_quotes(Span text) {
    const Span whole = span_trimmed(text);
    Span inside = whole;
    span_take(&inside, "[ \n\t");
    const bool is_list =
        span_size(whole) > 2 && *whole.start == '[' && whole.end[-1] == ']' && is_one_of(*inside.start, "\"'");
    if (is_list) {
        text_replace(whole.start, ' ');
        text_replace(whole.end - 1, ' ');
    }
    for (Span line; span_split(&text, '\n', &line);) blank_quotes_in_line(line);
}
