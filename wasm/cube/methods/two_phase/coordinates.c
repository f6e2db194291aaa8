#include "cube/methods/two_phase/coordinates.h"

enum { UP_EDGES = 0, DOWN_EDGES = 4, SLICE_EDGES = 8, UP_DOWN_CHOICES = 70 };

const Move PHASE_2_TURNS[PHASE_2_TURN_COUNT] = {0, 1, 2, 4, 7, 9, 10, 11, 13, 16};

static const uint16_t BINOMIALS[EDGE_COUNT][5] = {
    {1, 0, 0, 0, 0},    {1, 1, 0, 0, 0},     {1, 2, 1, 0, 0},       {1, 3, 3, 1, 0},
    {1, 4, 6, 4, 1},    {1, 5, 10, 10, 5},   {1, 6, 15, 20, 15},    {1, 7, 21, 35, 35},
    {1, 8, 28, 56, 70}, {1, 9, 36, 84, 126}, {1, 10, 45, 120, 210}, {1, 11, 55, 165, 330},
};

static inline int permutation_rank(const uint8_t *items, int count) {
    int rank = 0;
    for (int i = 0; i < count; i++) {
        int smaller_later = 0;
        for (int k = i + 1; k < count; k++) smaller_later += items[k] < items[i];
        rank = rank * (count - i) + smaller_later;
    }
    return rank;
}

static void set_permutation(uint8_t *items, int count, int rank) {
    for (int i = count - 1; i >= 0; i--) {
        items[i] = (uint8_t)(rank % (count - i));
        rank /= count - i;
        for (int k = i + 1; k < count; k++) items[k] = (uint8_t)(items[k] + (items[k] >= items[i]));
    }
}

static int digits_value(const uint8_t *digits, int count, int base) {
    int value = 0;
    for (int i = count - 2; i >= 0; i--) value = value * base + digits[i];
    return value;
}

/* The last digit is whatever makes the sum a multiple of the base. */
static void set_digits(uint8_t *digits, int count, int base, int value) {
    int sum = 0;
    for (int i = 0; i < count - 1; i++, value /= base) sum += digits[i] = (uint8_t)(value % base);
    digits[count - 1] = (uint8_t)((base - sum % base) % base);
}

static int four_of(const Pieces *pieces, int first) {
    uint8_t order[4] = {0};
    int choice = 0;
    int found = 0;
    for (int slot = 0; slot < EDGE_COUNT; slot++) {
        if ((pieces->edges[slot] & ~3) != first) continue;
        order[found++] = pieces->edges[slot];
        choice += BINOMIALS[slot][found];
    }
    return choice * ORDER_COUNT + permutation_rank(order, 4);
}

static void place_four(Pieces *pieces, int first, int four) {
    uint8_t order[4] = {0};
    set_permutation(order, 4, four % ORDER_COUNT);
    int choice = four / ORDER_COUNT;
    for (int slot = EDGE_COUNT - 1, left = 4; left > 0; slot--) {
        if (BINOMIALS[slot][left] > choice) continue;
        choice -= BINOMIALS[slot][left];
        pieces->edges[slot] = (uint8_t)(first + order[--left]);
    }
}

int twist_of(const Pieces *pieces) { return digits_value(pieces->twists, CORNER_COUNT, 3); }
static int flip_of(const Pieces *pieces) { return digits_value(pieces->flips, EDGE_COUNT, 2); }
int corners_of(const Pieces *pieces) { return permutation_rank(pieces->corners, CORNER_COUNT); }
static int slice_of(const Pieces *pieces) { return four_of(pieces, SLICE_EDGES); }

Node node_of(const Pieces *pieces) {
    return (Node){(uint16_t)twist_of(pieces),
                  (uint16_t)flip_of(pieces),
                  (uint16_t)corners_of(pieces),
                  (uint16_t)four_of(pieces, UP_EDGES),
                  (uint16_t)four_of(pieces, DOWN_EDGES),
                  (uint16_t)slice_of(pieces)};
}

void set_twist(Pieces *pieces, int twist) { set_digits(pieces->twists, CORNER_COUNT, 3, twist); }
void set_flip(Pieces *pieces, int flip) { set_digits(pieces->flips, EDGE_COUNT, 2, flip); }
void set_corners(Pieces *pieces, int corners) { set_permutation(pieces->corners, CORNER_COUNT, corners); }

void set_slice(Pieces *pieces, int slice) {
    for (int slot = 0; slot < EDGE_COUNT; slot++) pieces->edges[slot] = UP_EDGES;
    place_four(pieces, SLICE_EDGES, slice);
    for (int slot = 0, other = 0; slot < EDGE_COUNT; slot++)
        if (pieces->edges[slot] < SLICE_EDGES) pieces->edges[slot] = (uint8_t)other++;
}

/* Choices among eight slots rank in the opposite order to their complements. */
static int down_of(int edges) {
    return (UP_DOWN_CHOICES - 1 - edges / ORDER_COUNT / ORDER_COUNT) * ORDER_COUNT + edges % ORDER_COUNT;
}

void set_phase_2_edges(Pieces *pieces, int edges) {
    place_four(pieces, UP_EDGES, edges / ORDER_COUNT);
    place_four(pieces, DOWN_EDGES, down_of(edges));
}

Pieces pieces_times(const Pieces *first, const Pieces *then) {
    static const uint8_t MODULO_3[] = {0, 1, 2, 0, 1};
    Pieces product;
    for (int slot = 0; slot < EDGE_COUNT; slot++) {
        product.edges[slot] = first->edges[then->edges[slot]];
        product.flips[slot] = first->flips[then->edges[slot]] ^ then->flips[slot];
    }
    for (int slot = 0; slot < CORNER_COUNT; slot++) {
        product.corners[slot] = first->corners[then->corners[slot]];
        product.twists[slot] = MODULO_3[first->twists[then->corners[slot]] + then->twists[slot]];
    }
    return product;
}

typedef uint16_t TurnRow[FACE_TURN_COUNT];

static void fill_quarter_turns(const Turns *turns, TurnRow row, const Pieces *pieces, int (*value_of)(const Pieces *)) {
    for (int move = 0; move < FACE_TURN_COUNT; move += 3) {
        const Pieces turned = pieces_times(pieces, &turns->pieces[move]);
        row[move] = (uint16_t)value_of(&turned);
    }
}

static void fill_table(const Turns *turns, TurnRow *table, int count, void (*set)(Pieces *, int),
                       int (*value_of)(const Pieces *)) {
    Pieces pieces = turns->pieces[0];
    for (int value = 0; value < count; value++) {
        set(&pieces, value);
        fill_quarter_turns(turns, table[value], &pieces, value_of);
    }
    for (int value = 0; value < count; value++)
        for (int move = 0; move < FACE_TURN_COUNT; move += 3) {
            table[value][move + 1] = table[table[value][move]][move];
            table[value][move + 2] = table[table[value][move + 1]][move];
        }
}

static void fill_phase_2_rows(Turns *turns, int value) {
    for (int i = 0; i < PHASE_2_TURN_COUNT; i++) {
        const Move move = PHASE_2_TURNS[i];
        const Node edges = {.up = turns->four[value / ORDER_COUNT][move], .down = turns->four[down_of(value)][move]};
        turns->phase_2_edges[value][i] = (uint16_t)phase_2_edges(edges);
        turns->phase_2_corners[value][i] = turns->corners[value][move];
        if (value < ORDER_COUNT)
            turns->phase_2_order[value][i] = turns->four[SLICE_CHOICE * ORDER_COUNT + value][move] % ORDER_COUNT;
    }
}

const Turns *turn_tables(void) {
    static Turns *turns;
    if (turns) return turns;
    turns = allocate(1, sizeof *turns);
    for (int move = 0; move < FACE_TURN_COUNT; move++) {
        const Cube turned = cube_turned(cube_solved(), move_layer((Move)move), move_quarters((Move)move));
        turns->pieces[move] = pieces_of(&turned);
    }
    fill_table(turns, turns->twist, TWIST_COUNT, set_twist, twist_of);
    fill_table(turns, turns->flip, FLIP_COUNT, set_flip, flip_of);
    fill_table(turns, turns->four, FOUR_COUNT, set_slice, slice_of);
    fill_table(turns, turns->corners, PERMUTATION_COUNT, set_corners, corners_of);
    for (int value = 0; value < PERMUTATION_COUNT; value++) fill_phase_2_rows(turns, value);
    for (int four = 0; four < FOUR_COUNT; four += ORDER_COUNT)
        for (int move = 0; move < FACE_TURN_COUNT; move++)
            turns->choice[four / ORDER_COUNT][move] = turns->four[four][move] / ORDER_COUNT;
    return turns;
}
