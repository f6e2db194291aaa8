#include "cube/reading/reader.h"

#include "base/values.h"
#include "base/wrapping.h"
#include "cube/reading/facelets.h"
#include "cube/reading/links.h"
#include "cube/reading/lists.h"
#include "cube/reading/sticker_text.h"

static bool read_hold(Job *job, Scheme *scheme) {
    int up = WHITE;
    int front = GREEN;
    if (!job_choice_option(job, "hold.up", COLOUR_NAMES, COLOUR_COUNT, &up) ||
        !job_choice_option(job, "hold.front", COLOUR_NAMES, COLOUR_COUNT, &front))
        return false;
    const int hold = hold_showing((Face)up, (Face)front);
    if (hold < 0)
        return job_fail_option(job, ERROR_RANGE, "hold-impossible", "hold",
                               FIELDS(WORD("up", COLOUR_NAMES[up]), WORD("front", COLOUR_NAMES[front])));
    *scheme = scheme_in_hold(hold);
    return true;
}

static Moves joined_with_inverse(Job *job, Moves first, Moves second) {
    Move *moves = ARENA_ARRAY(&job->arena, Move, (size_t)first.count + (size_t)second.count);
    for (int i = 0; i < first.count; i++) moves[i] = first.items[i];
    for (int i = 0; i < second.count; i++) moves[first.count + i] = move_inverse(second.items[second.count - 1 - i]);
    return (Moves){moves, first.count + second.count};
}

static bool read_linked_scramble(Job *job, Span address, Notation *scramble) {
    Link link;
    if (!link_read(job, address, &link)) return false;
    job->stand_in_place = link.place;
    const bool has_setup = !span_is_empty(link.setup);
    job_note(job, link.ends_solved ? "link-case" : has_setup ? "link-setup" : "link-moves", link.place, NULL);
    if (has_setup || link.ends_solved) json_span(&job->outline, "pastedSolution", link.algorithm);
    if (!link.ends_solved) return notation_read(job, has_setup ? link.setup : link.algorithm, scramble);
    Notation algorithm;
    if (!notation_read(job, link.setup, scramble) || !notation_read(job, link.algorithm, &algorithm)) return false;
    scramble->moves = joined_with_inverse(job, scramble->moves, algorithm.moves);
    scramble->has_moves = true;
    return true;
}

/* Moves under the label "Solution" are no part of the scramble. A title without a colon is not moves at all. */
static Span without_solution(Job *job, Span text) {
    Span rest = text;
    for (Span line; span_split(&rest, '\n', &line);) {
        line = span_trimmed(line);
        Span words = line;
        span_take(&words, "*# ");
        const Span word = span_take_word(&words);
        const bool is_heading = !span_is_empty(span_take(&words, ":* ")) || span_is_empty(words);
        if (span_is_any(word, "scramble setup 스크램블 섞기 スクランブル") && span_is_empty(words)) {
            job_note(job, "label-skipped", line.start, FIELDS(QUOTE("found", line)));
            text_blank(line);
        }
        if (!is_heading || !span_is_any(word, "solution solve reconstruction 해법 풀이 솔루션")) continue;
        job_note(job, "solution-skipped", line.start, NULL);
        json_span(&job->outline, "pastedSolution", span_trimmed((Span){words.start, text.end}));
        return (Span){text.start, line.start};
    }
    return text;
}

static bool read_entry(Job *job, Span entry, CubeInput *input) {
    const Span address = link_find(entry);
    input->has_scramble = address.start || !looks_like_stickers(entry);
    if (!input->has_scramble) return facelets_read(job, entry, &input->cube, &input->scheme);
    if (address.start && count_values((Span){address.end, entry.end}))
        job_note(job, "trailing-skipped", address.end, NULL);
    if (!(address.start ? read_linked_scramble(job, address, &input->scramble)
                        : notation_read(job, entry, &input->scramble)))
        return false;
    input->cube = cube_after(cube_solved(), input->scramble.moves);
    return input->scramble.has_moves || job_fail(job, ERROR_TRUNCATED, "no-moves", entry.start, NULL);
}

bool cube_read(Job *job, CubeInput *input) {
    *input = (CubeInput){0};
    Sample sample;
    Span entry;
    if (!read_hold(job, &input->scheme) || !unwrap_sample(job, &sample)) return false;
    if (count_values(sample.expected)) job_note(job, "solution-skipped", sample.expected.start, NULL);
    return list_pick(job, without_solution(job, sample.input), &entry) && read_entry(job, entry, input);
}

bool cube_read_moves(Job *job, const char *option, Notation *notation) {
    Span text;
    if (!job_text(job, option, &text)) return false;
    unwrap_markdown(text);
    const Span address = link_find(text);
    if (!address.start) return notation_read(job, text, notation);
    Link link;
    job->stand_in_place = address.start;
    return link_read(job, address, &link) && notation_read(job, link.algorithm, notation);
}

Fit cube_fit(Job *job) {
    CubeInput input;
    if (cube_read(job, &input)) return FITS_FULLY;
    if (job->error_code >= ERROR_STICKER_COUNT || input.scramble.moves.count >= 3) return FITS_IN_SHAPE;
    return input.scramble.moves.count ? FITS_LOOSELY : FITS_NOT;
}
