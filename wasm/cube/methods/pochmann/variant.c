#include "cube/methods/pochmann/variant.h"

const char *const KIND_NAMES[KIND_COUNT] = {"edges", "corners"};

Sticker lettered_sticker(const Variant *variant, Kind kind, int letter) {
    static const int CLOCKWISE[KIND_COUNT][4] = {{1, 5, 7, 3}, {0, 2, 8, 6}};
    return (Sticker)(index_in(FACE_LETTERS, variant->face_order[letter / 4]) * FACE_SIZE + CLOCKWISE[kind][letter % 4]);
}

const char *sticker_letter(const Variant *variant, Sticker sticker) {
    const Kind kind = piece_size(sticker) == 2 ? EDGES : CORNERS;
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        if (lettered_sticker(variant, kind, letter) == sticker) return variant->alphabet[letter];
    return "";
}
