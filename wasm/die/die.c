#include "die/die.h"

#include <string.h>

const char *const SIDE_NAMES[SIDE_COUNT] = {"east", "south", "west", "north", "top", "bottom"};

static void tip(const uint8_t before[SIDE_COUNT], Side toward, uint8_t after[SIDE_COUNT]) {
    const Side behind = heading_turned(toward, 2);
    memcpy(after, before, SIDE_COUNT);
    after[BOTTOM] = before[toward];
    after[toward] = before[TOP];
    after[TOP] = before[behind];
    after[behind] = before[BOTTOM];
}

static void find_orientations(DieTables *tables) {
    for (int side = 0; side < SIDE_COUNT; side++) tables->face_on[0][side] = (uint8_t)side;
    int count = 1;
    for (int from = 0; from < count; from++)
        for (Side toward = EAST; toward <= NORTH; toward++) {
            uint8_t faces[SIDE_COUNT];
            tip(tables->face_on[from], toward, faces);
            int to = 0;
            while (to < count && memcmp(tables->face_on[to], faces, SIDE_COUNT) != 0) to++;
            if (to == count) memcpy(tables->face_on[count++], faces, SIDE_COUNT);
            tables->tipped[from][toward] = (Orientation)to;
        }
}

const DieTables *die_tables(void) {
    static DieTables tables;
    static bool ready;
    if (!ready) find_orientations(&tables);
    ready = true;
    return &tables;
}

void die_write_faces(Json *json, Orientation orientation, const int32_t numbers[SIDE_COUNT]) {
    static const Side ORDER[] = {TOP, BOTTOM, NORTH, SOUTH, EAST, WEST};
    const uint8_t *face_on = die_tables()->face_on[orientation];
    json_begin_object(json, "faces");
    for (int i = 0; i < SIDE_COUNT; i++) json_number(json, SIDE_NAMES[ORDER[i]], numbers[face_on[ORDER[i]]]);
    json_end_object(json);
}

void die_write_pose(Json *json, Orientation orientation) {
    const uint8_t *face_on = die_tables()->face_on[orientation];
    json_begin_object(json, "pose");
    for (int side = 0; side < SIDE_COUNT; side++) json_string(json, SIDE_NAMES[face_on[side]], SIDE_NAMES[side]);
    json_end_object(json);
}
