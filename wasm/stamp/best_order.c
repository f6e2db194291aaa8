#include "stamp/best_order.h"

#include "stamp/subsets.h"

enum { MAX_SUBSETS = 1 << 27 };

static bool check_set(Job *job, const DataSet *set, int number, int64_t *subsets) {
    Arena arena = {0};
    Paths paths;
    paths_trace(&arena, set, &paths);
    arena_release(&arena);
    for (int group = 0; group < paths.count; group++) {
        int dice[STAMP_MAX_DICE];
        const int count = paths_in_group(&paths, group, dice);
        if (count > GROUP_MAX_DICE)
            return job_fail(job, ERROR_TOO_LARGE, "group-large", set->place,
                            FIELDS(NUMBER("set", number), NUMBER("found", count), NUMBER("limit", GROUP_MAX_DICE)));
        *subsets += count ? 1 << count : 0;
    }
    return *subsets <= MAX_SUBSETS || job_fail(job, ERROR_TOO_LARGE, "subsets-many", set->place,
                                               FIELDS(NUMBER("set", number), NUMBER("limit", MAX_SUBSETS)));
}

static bool is_surely_small(const StampInput *input) {
    int64_t subsets = 0;
    for (int i = 0; i < input->count; i++) {
        if (input->sets[i].count > GROUP_MAX_DICE) return false;
        subsets += 1 << input->sets[i].count;
    }
    return subsets <= MAX_SUBSETS;
}

bool stamp_check_groups(Job *job, const StampInput *input) {
    if (is_surely_small(input)) return true;
    int64_t subsets = 0;
    for (int i = 0; i < input->count; i++)
        if (!check_set(job, &input->sets[i], i + 1, &subsets)) return false;
    return true;
}

typedef struct {
    uint32_t visitors; /* dice of one group, by their places in it */
    uint32_t claimants;
} Traffic;

/* Only a die's last visit to a cell counts. Cells with the same rivals make one claim. */
static Claims claims_of(Arena *arena, const Path *path, uint32_t own_bit, Traffic *traffic) {
    Claims die = {ARENA_ARRAY(arena, Claim, (size_t)path->count), 0};
    for (int i = path->count - 1; i >= 0; i--) {
        Traffic *cell = &traffic[path->rests[i].cell];
        if (cell->claimants & own_bit) continue;
        cell->claimants |= own_bit;
        const uint32_t rivals = cell->visitors & ~own_bit;
        int claim = 0;
        while (claim < die.count && die.claims[claim].rivals != rivals) claim++;
        die.claims[claim] = (Claim){rivals, die.claims[claim].value + path->rests[i].value};
        die.count = MAX(die.count, claim + 1);
    }
    return die;
}

Order stamp_best_order(Arena *arena, const Paths *paths) {
    Order order = {ARENA_ARRAY(arena, int, (size_t)paths->count), 0};
    Traffic *traffic = ARENA_ARRAY(arena, Traffic, (size_t)paths->cell_count);
    for (int group = 0; group < paths->count; group++) {
        int dice[STAMP_MAX_DICE];
        const int count = paths_in_group(paths, group, dice);
        if (!count) continue;
        for (int i = 0; i < count; i++) {
            const Path *path = &paths->paths[dice[i]];
            for (int k = 0; k < path->count; k++) traffic[path->rests[k].cell].visitors |= 1U << i;
        }
        Claims claims[GROUP_MAX_DICE];
        for (int i = 0; i < count; i++) claims[i] = claims_of(arena, &paths->paths[dice[i]], 1U << i, traffic);
        int places[GROUP_MAX_DICE] = {0};
        subsets_best_order(claims, count, places);
        for (int i = 0; i < count; i++) order.dice[order.count++] = dice[places[i]];
    }
    return order;
}
