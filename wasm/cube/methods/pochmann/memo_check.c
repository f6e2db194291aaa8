#include "cube/methods/pochmann/memo_check.h"

static const char *const OPTIONS[KIND_COUNT] = {"memo.edges", "memo.corners"};

/* A caron may be typed as a character of its own. */
static Span take_letter(Span *rest) {
    static const char *const SPELLINGS[][2] = {{"š", "Š"}, {"ž", "Ž"}, {"S\xCC\x8C", "Š"}, {"Z\xCC\x8C", "Ž"}};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (span_starts_with(*rest, SPELLINGS[i][0])) {
            rest->start += span_size(span_of(SPELLINGS[i][0]));
            return span_of(SPELLINGS[i][1]);
        }
    const Span letter = span_first_character(*rest);
    rest->start = letter.end;
    return letter;
}

/* Returns the first character that is no letter of this variant, or NULL. */
static const char *read_letters(Span text, const Variant *variant, Kind kind, Targets *targets) {
    *targets = (Targets){0};
    while (span_take(&text, " \t\n,;.|/-()[]\"'"), !span_is_empty(text)) {
        const char *place = text.start;
        const int letter = span_index_in(take_letter(&text), variant->alphabet, LETTER_COUNT);
        if (letter < 0) return place;
        if (targets->count < MOST_TARGETS) targets->items[targets->count++] = lettered_sticker(variant, kind, letter);
    }
    return NULL;
}

typedef struct {
    Targets typed[KIND_COUNT];
    Memo memos[KIND_COUNT];
    Kind wrong_kind; /* KIND_COUNT if all is right */
} Judgement;

static bool is_right(const Memo *memo, const Targets *typed) {
    return memo->followed == typed->count && memo->followed == memo->targets.count;
}

static void judge(Judgement *judgement, const Cube *home, const Variant *variant) {
    const Sticker buffers[] = {sticker_named(variant->buffers[EDGES]), sticker_named(variant->buffers[CORNERS])};
    memo_trace_both(*home, variant, buffers, judgement->typed, judgement->memos);
    Kind kind = EDGES;
    while (kind < KIND_COUNT && is_right(&judgement->memos[kind], &judgement->typed[kind])) kind++;
    judgement->wrong_kind = kind;
}

static bool is_right_in(const Variant *variant, const Cube *home, const Span texts[KIND_COUNT]) {
    Judgement judgement;
    for (Kind kind = EDGES; kind < KIND_COUNT; kind++)
        if (read_letters(texts[kind], variant, kind, &judgement.typed[kind])) return false;
    judge(&judgement, home, variant);
    return judgement.wrong_kind == KIND_COUNT;
}

/* Reading from another sticker of the buffer gives a memo that is wrong from its first letter, yet consistent. */
static void write_other_buffer(Json *json, const Judgement *judgement, const Cube *home, const Variant *variant) {
    const Kind kind = judgement->wrong_kind;
    Sticker buffers[] = {sticker_named(variant->buffers[EDGES]), sticker_named(variant->buffers[CORNERS])};
    for (int turns = 1; turns < piece_size(buffers[kind]); turns++) {
        buffers[kind] = geometry()->next_on_piece[buffers[kind]];
        Memo memos[KIND_COUNT];
        memo_trace_both(*home, variant, buffers, judgement->typed, memos);
        if (is_right(&memos[kind], &judgement->typed[kind]) ||
            memos[kind].followed >= judgement->memos[kind].followed + 3) {
            json_sticker(json, "readFrom", buffers[kind]);
            return;
        }
    }
}

static void write_first_wrong(Json *json, const Judgement *judgement, const Variant *variant) {
    const Kind kind = judgement->wrong_kind;
    const Memo *memo = &judgement->memos[kind];
    const int index = memo->followed;
    json_begin_object(json, "firstWrong");
    json_fields(json, FIELDS(WORD("kind", KIND_NAMES[kind]), NUMBER("index", index)));
    json_end_object(json);
    json_string(json, "buffer", variant->buffers[kind]);
    const bool has_letter = index < judgement->typed[kind].count;
    json_string(json, "typed", has_letter ? sticker_letter(variant, judgement->typed[kind].items[index]) : NULL);
    if (index == memo->targets.count) {
        json_string(json, "expected", NULL);
        return;
    }
    json_string(json, "expected", sticker_letter(variant, memo->targets.items[index]));
    json_sticker(json, "expectedSticker", memo->targets.items[index]);
    json_flag(json, "needsBreak", memo->purposes[index] == BREAKS_IN || memo->purposes[index] == TURN_OUT);
}

bool memo_check(Job *job, const Cube *home, const Variant *variant, Targets typed[KIND_COUNT]) {
    const Variant *other = variant == &SPEFFZ ? &DEAN : &SPEFFZ;
    Span texts[KIND_COUNT];
    Judgement judgement;
    for (Kind kind = EDGES; kind < KIND_COUNT; kind++) {
        if (!job_text(job, OPTIONS[kind], &texts[kind])) return false;
        const char *stranger = read_letters(texts[kind], variant, kind, &judgement.typed[kind]);
        typed[kind] = judgement.typed[kind];
        if (!stranger) continue;
        const Span letter = take_letter(&(Span){stranger, texts[kind].end});
        const bool is_other = span_index_in(letter, other->alphabet, LETTER_COUNT) >= 0;
        return job_fail(job, ERROR_SYNTAX, is_other ? "other-lettering" : "not-a-letter", stranger,
                        FIELDS(QUOTE("found", letter), WORD("method", other->method)));
    }
    judge(&judgement, home, variant);
    Json *json = &job->result;
    json_begin_object(json, "memoCheck");
    json_flag(json, "correct", judgement.wrong_kind == KIND_COUNT);
    if (judgement.wrong_kind == KIND_COUNT) {
        json_string(json, "firstWrong", NULL);
    } else {
        write_first_wrong(json, &judgement, variant);
        write_other_buffer(json, &judgement, home, variant);
        if (is_right_in(other, home, texts)) json_string(json, "correctFor", other->method);
    }
    json_end_object(json);
    return true;
}
