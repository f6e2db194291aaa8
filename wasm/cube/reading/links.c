#include "cube/reading/links.h"

#include <string.h>

Span link_find(Span text) {
    Span start = span_shortened(span_trimmed(text), 300);
    const char *question = memchr(start.start, '?', span_size(start));
    if (!question) return (Span){0};
    Span address = {question, question};
    while (address.start > start.start && !is_one_of(address.start[-1], " \t\n(<\"")) address.start--;
    const Span site = {address.start, question};
    const bool is_player = span_find(site, "cubing.net") || span_find(site, "twizzle") || span_find(site, "cubedb");
    if (!is_player || span_find((Span){start.start, address.start}, "//")) return (Span){0};
    const bool is_bracketed = address.start > start.start && address.start[-1] == '(';
    while (address.end < text.end && !is_one_of(*address.end, "\n>\"")) address.end++;
    address = span_trimmed(address);
    if (is_bracketed && address.end[-1] == ')') address.end--;
    return address;
}

static int hex_digit(char c) { return index_in("0123456789abcdef", to_lower(c)); }

/* alg.cubing.net writes _ for a space and - for a prime, and escapes the real ones as entities. */
static Span decoded(Job *job, Span value, bool uses_dashes) {
    char *const bytes = ARENA_ARRAY(&job->arena, char, span_size(value) + 1);
    char *out = bytes;
    for (const char *at = value.start; at < value.end; at++) {
        const bool is_escape = *at == '%' && value.end - at > 2 && hex_digit(at[1]) >= 0 && hex_digit(at[2]) >= 0;
        char c = (char)(is_escape ? hex_digit(at[1]) * 16 + hex_digit(at[2]) : *at == '+' ? ' ' : *at);
        if (uses_dashes && is_one_of(c, "_-")) c = c == '_' ? ' ' : '\'';
        *out++ = c;
        at += is_escape ? 2 : 0;
        if (out - bytes < 5 || !is_one_of(out[-1], ";") || !span_starts_with((Span){out - 5, out}, "&#")) continue;
        out -= 4;
        out[-1] = (char)(out[1] == '4' ? '-' : out[1] == '9' ? '_' : '+');
    }
    return text_make(&job->arena, (Span){bytes, out}, false).plain;
}

bool link_read(Job *job, Span address, Link *link) {
    *link = (Link){.place = address.start, .setup = span_of(""), .algorithm = span_of("")};
    Span site;
    span_split(&address, '?', &site);
    const bool uses_dashes = !span_find(site, "twizzle");
    Span query = {address.start, address.start};
    span_split(&address, '#', &query);
    for (Span value; span_split(&query, '&', &value);) {
        Span name = value;
        span_split(&value, '=', &name);
        if (span_starts_with(name, "amp;")) name.start += 4;
        if (span_is_any(name, "setup setup-alg experimental-setup-alg scramble"))
            link->setup = decoded(job, value, uses_dashes);
        if (span_is(name, "alg")) link->algorithm = decoded(job, value, uses_dashes);
        if (span_is_any(name, "type setup-anchor"))
            link->ends_solved = span_is_any(value, "alg end reconstruction-end-with-setup");
        if (span_is(name, "puzzle") && !span_is_any(value, "3x3x3 3x3 333 3"))
            return job_fail(job, ERROR_RANGE, "link-puzzle", value.start, FIELDS(QUOTE("found", value)));
    }
    return !span_is_empty(link->setup) || !span_is_empty(link->algorithm) ||
           job_fail(job, ERROR_TRUNCATED, "link-empty", link->place, NULL);
}
