#include "stamp/paths.h"

typedef struct {
    const Rest *first; /* NULL in a free slot */
    int die;
} Slot;

typedef struct {
    Slot *slots;
    int bits;
} CellTable;

static Slot *slot_of(const CellTable *table, const Rest *rest) {
    const uint32_t mask = (1U << table->bits) - 1;
    const uint64_t key = (uint64_t)(uint32_t)rest->x << 32 | (uint32_t)rest->y;
    uint64_t hash = key * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    for (uint32_t index = (uint32_t)(hash >> (64 - table->bits));; index = (index + 1) & mask) {
        const Rest *first = table->slots[index].first;
        if (!first || (first->x == rest->x && first->y == rest->y)) return &table->slots[index];
    }
}

static Path roll_out(Arena *arena, const StampDie *die, int index) {
    const DieTables *tables = die_tables();
    const Path path = {ARENA_ARRAY(arena, Rest, (size_t)die->roll_count + 1), die->roll_count + 1, index};
    Rest rest = {.x = die->x, .y = die->y};
    for (int i = 0; i < path.count; i++) {
        if (i > 0) {
            const Side toward = die->rolls[i - 1];
            rest.x += heading_eastward(toward);
            rest.y -= heading_southward(toward);
            rest.orientation = tables->tipped[rest.orientation][toward];
        }
        rest.value = die->numbers[tables->face_on[rest.orientation][BOTTOM]];
        path.rests[i] = rest;
    }
    return path;
}

static void join_groups(Paths *paths, int a, int b) {
    for (int die = 0; a != b && die < paths->count; die++)
        if (paths->paths[die].group == MAX(a, b)) paths->paths[die].group = MIN(a, b);
}

void paths_trace(Arena *arena, const DataSet *set, Paths *paths) {
    int rest_count = 0;
    for (int die = 0; die < set->count; die++) rest_count += set->dice[die].roll_count + 1;
    CellTable table = {.bits = 2};
    while (1 << table.bits < 2 * rest_count) table.bits++;
    table.slots = ARENA_ARRAY(arena, Slot, (size_t)1 << table.bits);

    paths->count = paths->cell_count = 0;
    for (int die = 0; die < set->count; die++) {
        Path *path = &paths->paths[paths->count++];
        *path = roll_out(arena, &set->dice[die], die);
        for (Rest *rest = path->rests; rest < path->rests + path->count; rest++) {
            Slot *slot = slot_of(&table, rest);
            rest->cell = slot->first ? slot->first->cell : paths->cell_count++;
            if (slot->first) join_groups(paths, path->group, paths->paths[slot->die].group);
            else *slot = (Slot){rest, die};
        }
    }
}

int paths_in_group(const Paths *paths, int group, int *dice) {
    int count = 0;
    for (int die = group; die < paths->count; die++)
        if (paths->paths[die].group == group) dice[count++] = die;
    return count;
}

int32_t *paths_pressed(Arena *arena, const Paths *paths, Order order) {
    int32_t *values = ARENA_ARRAY(arena, int32_t, (size_t)paths->cell_count);
    for (int press = 0; press < order.count; press++) {
        const Path *path = &paths->paths[order.dice[press]];
        for (int i = 0; i < path->count; i++) values[path->rests[i].cell] = path->rests[i].value;
    }
    return values;
}

int64_t paths_score(Arena *arena, const Paths *paths, Order order) {
    const int32_t *values = paths_pressed(arena, paths, order);
    int64_t score = 0;
    for (int cell = 0; cell < paths->cell_count; cell++) score += values[cell];
    return score;
}
