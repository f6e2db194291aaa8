#include "cube/reading/quotes.h"

#include "base/text.h"

/* A prime looks the same as a single quote, so the closing one is the last before the item ends. */
static const char *closing_quote(const char *opening, const char *end) {
    const char *closing = NULL;
    for (const char *at = opening + 1; at < end && (*opening == '"' || !is_one_of(*at, ",]\n")); at++) {
        if (*at != *opening) continue;
        if (closing && (*opening == '"' || at[-1] == ' ')) break;
        closing = at;
    }
    return closing;
}

static void blank_list_brackets(Span text) {
    Span inside = text;
    span_take(&inside, "[ \n\t");
    if (span_size(text) <= 2 || *text.start != '[' || text.end[-1] != ']' || !is_one_of(*inside.start, "\"'")) return;
    text_replace(text.start, ' ');
    text_replace(text.end - 1, ' ');
}

/* A quote with no partner stays, and is refused: it may have been meant as a turn. */
void blank_quotes(Span text) {
    blank_list_brackets(span_trimmed(text));
    char before = ' ';
    bool is_comment = false;
    for (const char *at = text.start; at < text.end; before = *at++) {
        is_comment = *at != '\n' && (is_comment || (*at == '/' && before == '/'));
        if (is_comment) continue;
        if (*at == '*' && span_starts_with((Span){at, text.end}, "**") && before != '/' && at[2] != '/')
            text_blank((Span){at, at + 2});
        if ((*at != '"' && *at != '\'') || !is_one_of(before, " \t\n[(,:")) continue;
        const char *closing = *at == '"' || is_letter(at[1]) ? closing_quote(at, text.end) : NULL;
        if (!closing) return;
        text_replace(closing, ' ');
        text_replace(at, ' ');
    }
}
