#include "cube/model/stickers.h"

/* x points right, y up and z to the front. */
typedef struct {
    int x;
    int y;
    int z;
} Vector;

static const Vector NORMALS[FACE_COUNT] = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}};
/* The way in which each face's rows are read in the net. */
static const Vector RIGHTS[FACE_COUNT] = {{1, 0, 0}, {0, 0, -1}, {1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}};

static int dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static Vector cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static Vector plus(Vector a, Vector b, int times) {
    return (Vector){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}
static Vector clockwise(Vector v, Vector axis) { return plus(cross(v, axis), axis, dot(axis, v)); }

static Vector cell_of(int sticker) {
    const Face face = sticker_face(sticker);
    const Vector down = cross(RIGHTS[face], NORMALS[face]);
    return plus(plus(NORMALS[face], RIGHTS[face], sticker % 3 - 1), down, sticker % FACE_SIZE / 3 - 1);
}

static Sticker sticker_at(Vector cell, Vector normal) {
    Face face = FACE_U;
    while (face < FACE_B && dot(NORMALS[face], normal) != 1) face++;
    return (Sticker)(centre_of(face) + dot(cell, RIGHTS[face]) + 3 * dot(cell, cross(RIGHTS[face], normal)));
}

static Sticker sticker_spelled(Span name) {
    Vector cell = {0};
    for (const char *at = name.start; at < name.end; at++) cell = plus(cell, NORMALS[index_in(FACE_LETTERS, *at)], 1);
    return sticker_at(cell, NORMALS[index_in(FACE_LETTERS, *name.start)]);
}

Sticker sticker_named(const char *name) { return sticker_spelled(span_of(name)); }

static Sticker sticker_moved(int sticker, Move move) {
    const Sweep sweep = move_sweep(move);
    Vector cell = cell_of(sticker);
    Vector normal = NORMALS[sticker_face(sticker)];
    const int depth = 1 - dot(cell, NORMALS[sweep.face]);
    for (int i = 0; i < move_quarters(move) && depth >= sweep.first_depth && depth <= sweep.last_depth; i++) {
        cell = clockwise(cell, NORMALS[sweep.face]);
        normal = clockwise(normal, NORMALS[sweep.face]);
    }
    return sticker_at(cell, normal);
}

static void describe_sticker(Geometry *tables, int sticker) {
    const Vector cell = cell_of(sticker);
    const Vector normal = NORMALS[sticker_face(sticker)];
    tables->mirrored[sticker] = sticker_at((Vector){-cell.x, cell.y, cell.z}, (Vector){-normal.x, normal.y, normal.z});
    tables->next_on_piece[sticker] = (Sticker)sticker;
    for (Face face = FACE_U; face < FACE_COUNT; face++) {
        if (dot(cell, NORMALS[face]) != 1) continue;
        const Sticker sibling = sticker_at(cell, NORMALS[face]);
        tables->layer[face] |= sticker_bit(sticker);
        tables->piece[sticker] |= sticker_bit(sibling);
        if (sibling != sticker && dot(cross(normal, NORMALS[face]), cell) <= 0)
            tables->next_on_piece[sticker] = sibling;
    }
    for (int move = 0; move < MOVE_COUNT; move++) {
        tables->moved_to[move][sticker] = sticker_moved(sticker, (Move)move);
        tables->moved_from[move][tables->moved_to[move][sticker]] = (Sticker)sticker;
    }
}

static void list_stickers(const char *names, Sticker *stickers) {
    Span rest = span_of(names);
    for (Span name; span_split(&rest, ' ', &name);) *stickers++ = sticker_spelled(name);
}

const Geometry *geometry(void) {
    static Geometry tables;
    if (tables.piece[0]) return &tables;
    for (int sticker = 0; sticker < STICKER_COUNT; sticker++) describe_sticker(&tables, sticker);
    list_stickers("UR UF UL UB DR DF DL DB FR FL BL BR", tables.edges);
    list_stickers("UFR UFL UBL UBR DFR DFL DBL DBR", tables.corners);
    return &tables;
}

void json_sticker(Json *json, const char *key, Sticker sticker) {
    static const Face SPOKEN_ORDER[] = {FACE_U, FACE_D, FACE_F, FACE_B, FACE_R, FACE_L};
    char name[4] = {FACE_LETTERS[sticker_face(sticker)]};
    int length = 1;
    for (int i = 0; i < FACE_COUNT; i++)
        if (SPOKEN_ORDER[i] != sticker_face(sticker) && geometry()->layer[SPOKEN_ORDER[i]] & sticker_bit(sticker))
            name[length++] = FACE_LETTERS[SPOKEN_ORDER[i]];
    json_string(json, key, name);
}

StickerSet pieces_named(const char *names) {
    StickerSet set = 0;
    Span rest = span_of(names);
    for (Span name; span_split(&rest, ' ', &name);) set |= geometry()->piece[sticker_spelled(name)];
    return set;
}
