#include "cube/methods/cfop/cross.h"

enum {
    CROSS_EDGES = 4,
    EDGE_PLACES = 24,
    BITS = 5,
    CODE_COUNT = 1 << (BITS * CROSS_EDGES),
    REACHABLE = 24 * 22 * 20 * 18
};

/* A code holds the places of the four bottom stickers, five bits each. */
typedef struct {
    uint8_t moved[FACE_TURN_COUNT][EDGE_PLACES];
    uint8_t *distances; /* plus 1 */
} CrossTable;

/* Edge stickers are the odd ones of each face. */
static uint32_t edge_place(int sticker) { return (uint32_t)(sticker / FACE_SIZE * 4 + sticker % FACE_SIZE / 2); }

static uint32_t code_of(const Cube *view) {
    uint32_t code = 0;
    for (int i = 0; i < CROSS_EDGES; i++)
        code |= edge_place(cube_find(view, geometry()->edges[CROSS_EDGES + i])) << BITS * i;
    return code;
}

static uint32_t code_moved(const CrossTable *table, uint32_t code, int move) {
    uint32_t moved = 0;
    for (int i = 0; i < CROSS_EDGES; i++) moved |= (uint32_t)table->moved[move][code >> BITS * i & 31] << BITS * i;
    return moved;
}

static void measure_distances(CrossTable *table) {
    uint32_t *queue = allocate(REACHABLE, sizeof *queue);
    const Cube solved = cube_solved();
    int count = 1;
    queue[0] = code_of(&solved);
    table->distances[queue[0]] = 1;
    for (int i = 0; count < REACHABLE; i++)
        for (int move = 0; move < FACE_TURN_COUNT; move++) {
            const uint32_t next = code_moved(table, queue[i], move);
            if (table->distances[next]) continue;
            table->distances[next] = (uint8_t)(table->distances[queue[i]] + 1);
            queue[count++] = next;
        }
    release(queue);
}

static const CrossTable *cross_table(void) {
    static CrossTable table;
    if (table.distances) return &table;
    for (int move = 0; move < FACE_TURN_COUNT; move++)
        for (int sticker = 0; sticker < STICKER_COUNT; sticker++)
            if (piece_size((Sticker)sticker) == 2)
                table.moved[move][edge_place(sticker)] = (uint8_t)edge_place(geometry()->moved_to[move][sticker]);
    table.distances = allocate(CODE_COUNT, 1);
    measure_distances(&table);
    return &table;
}

static int descend(uint32_t code, uint32_t allowed, Sequence moves, Sequence *crosses, int room) {
    const CrossTable *table = cross_table();
    if (table->distances[code] == 1) {
        *crosses = moves;
        return 1;
    }
    int count = 0;
    moves.count++;
    for (int move = 0; move < FACE_TURN_COUNT && count < room; move++) {
        const uint32_t next = code_moved(table, code, move);
        if (!(allowed >> move & 1) || table->distances[next] >= table->distances[code]) continue;
        moves.items[moves.count - 1] = (Move)move;
        count += descend(next, turns_after((Move)move), moves, crosses + count, room - count);
    }
    return count;
}

int cfop_shortest_crosses(const Cube *view, Sequence *crosses, int room) {
    return descend(code_of(view), ALL_FACE_TURNS, (Sequence){0}, crosses, room);
}
