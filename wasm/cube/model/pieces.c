#include "cube/model/pieces.h"

static void read_slots(const Cube *cube, const Sticker *leaders, int count, uint8_t *pieces, uint8_t *turns) {
    const Sticker *next = geometry()->next_on_piece;
    uint8_t led[STICKER_COUNT] = {0}; /* the piece that a sticker leads, plus 1 */
    for (int i = 0; i < count; i++) led[leaders[i]] = (uint8_t)(i + 1);
    for (int slot = 0; slot < count; slot++) {
        Sticker place = leaders[slot];
        for (turns[slot] = 0; !led[cube->at[place]]; turns[slot]++) place = next[place];
        pieces[slot] = (uint8_t)(led[cube->at[place]] - 1);
    }
}

Pieces pieces_of(const Cube *cube) {
    Pieces pieces;
    read_slots(cube, geometry()->edges, EDGE_COUNT, pieces.edges, pieces.flips);
    read_slots(cube, geometry()->corners, CORNER_COUNT, pieces.corners, pieces.twists);
    return pieces;
}

bool permutation_is_odd(const uint8_t *items, int count) {
    bool odd = false;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++) odd ^= items[k] > items[i];
    return odd;
}

static void shuffle(Random *random, uint8_t *items, int count) {
    for (int i = 0; i < count; i++) {
        const int other = random_between(random, 0, i);
        items[i] = items[other];
        items[other] = (uint8_t)i;
    }
}

static void fill_slots(Cube *cube, Random *random, const Sticker *leaders, const uint8_t *pieces, int count) {
    const Sticker *next = geometry()->next_on_piece;
    const int sides = piece_size(leaders[0]);
    int turned = 0;
    for (int slot = 0; slot < count; slot++) {
        const int turns = slot + 1 < count ? random_between(random, 0, sides - 1) : sides - turned % sides;
        turned += turns;
        Sticker place = leaders[slot];
        Sticker sticker = leaders[pieces[slot]];
        for (int i = 0; i < turns; i++) place = next[place];
        for (int i = 0; i < sides; i++, place = next[place], sticker = next[sticker]) cube->at[place] = sticker;
    }
}

Cube cube_random(Random *random) {
    Pieces pieces = {0};
    shuffle(random, pieces.corners, CORNER_COUNT);
    do shuffle(random, pieces.edges, EDGE_COUNT);
    while (permutation_is_odd(pieces.edges, EDGE_COUNT) != permutation_is_odd(pieces.corners, CORNER_COUNT));
    Cube cube = cube_solved();
    fill_slots(&cube, random, geometry()->edges, pieces.edges, EDGE_COUNT);
    fill_slots(&cube, random, geometry()->corners, pieces.corners, CORNER_COUNT);
    return cube;
}
