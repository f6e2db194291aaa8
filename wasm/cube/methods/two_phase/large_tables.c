#include "cube/methods/two_phase/large_tables.h"

#include "cube/methods/two_phase/distances.h"

enum { PHASE_1_FAR = 10, SLICE_WORK = 2000000, ROWS_PACKED_AT_ONCE = 173, EXPECTED_SLICES = 260 };

static struct {
    enum { NOT_BEGUN, SPREADING_PHASE_2, PACKING_PHASE_2, SPREADING_PHASE_1, COMPLETE } stage;
    LargeTables tables;
    Distances distances;
    int packed_rows;
    int slices;
} building;

/* A leader that is its own image has several symmetries, and each gives an entry to fill. */
static int list_phase_1_neighbours(const Distances *table, int row, Neighbour *neighbours) {
    const Phase1Symmetries *symmetries = phase_1_symmetries();
    int count = 0;
    for (int turn = 0; turn < table->turn_count; turn++) {
        const int twist = turn_tables()->twist[symmetries->twists.leaders[row / CHOICE_COUNT]][turn];
        const int choice = turn_tables()->choice[row % CHOICE_COUNT][turn];
        for (unsigned bits = symmetries->twists.symmetries[twist]; bits; bits &= bits - 1) {
            const ChoiceImage image = symmetries->choice_image[choice][__builtin_ctz(bits)];
            neighbours[count++] =
                (Neighbour){symmetries->twists.of_value[twist] / SYMMETRY_COUNT * CHOICE_COUNT + image.choice, turn,
                            symmetries->flip_image[__builtin_ctz(bits)], image.flip_change};
        }
    }
    return count;
}

static int list_phase_2_neighbours(const Distances *table, int row, Neighbour *neighbours) {
    const Phase2Symmetries *symmetries = phase_2_symmetries();
    int count = 0;
    for (int turn = 0; turn < table->turn_count; turn++) {
        const int corners = turn_tables()->phase_2_corners[symmetries->corners.leaders[row]][turn];
        for (unsigned bits = symmetries->corners.symmetries[corners]; bits; bits &= bits - 1)
            neighbours[count++] = (Neighbour){symmetries->corners.of_value[corners] / SYMMETRY_COUNT, turn,
                                              symmetries->edges_image[__builtin_ctz(bits)], 0};
    }
    return count;
}

/* Phase 2 needs four bits an entry only while it is measured, so it borrows phase 1's room. */
static void begin_phase_2(void) {
    building.tables = (LargeTables){phase_1_symmetries(), phase_2_symmetries(),
                                    allocate((size_t)TWIST_CLASS_COUNT * CHOICE_COUNT, PHASE_1_ROW_BYTES),
                                    allocate(CORNER_CLASS_COUNT, PHASE_2_ROW_BYTES)};
    building.distances = (Distances){building.tables.phase_1,
                                     CORNER_CLASS_COUNT,
                                     PERMUTATION_COUNT,
                                     PHASE_2_NEAR + 3,
                                     PHASE_2_TURN_COUNT,
                                     (const uint16_t *)turn_tables()->phase_2_edges,
                                     .list_neighbours = list_phase_2_neighbours};
    distances_begin(&building.distances, 0);
}

static bool pack_phase_2(void) {
    uint8_t packed[256];
    for (int byte = 0; byte < 256; byte++)
        packed[byte] = (uint8_t)(MAX(byte % 16 - PHASE_2_NEAR, 0) | MAX(byte / 16 - PHASE_2_NEAR, 0) << 2);
    const size_t start = (size_t)building.packed_rows * PHASE_2_ROW_BYTES;
    building.packed_rows = MIN(building.packed_rows + ROWS_PACKED_AT_ONCE, CORNER_CLASS_COUNT);
    const LargeTables tables = building.tables;
    for (size_t i = start; i < (size_t)building.packed_rows * PHASE_2_ROW_BYTES; i++)
        tables.phase_2[i] = (uint8_t)(packed[tables.phase_1[2 * i]] | packed[tables.phase_1[2 * i + 1]] << 4);
    return building.packed_rows == CORNER_CLASS_COUNT;
}

static void begin_phase_1(void) {
    building.distances = (Distances){building.tables.phase_1,
                                     TWIST_CLASS_COUNT * CHOICE_COUNT,
                                     FLIP_COUNT,
                                     PHASE_1_FAR,
                                     FACE_TURN_COUNT,
                                     (const uint16_t *)turn_tables()->flip,
                                     .list_neighbours = list_phase_1_neighbours};
    distances_begin(&building.distances, SLICE_CHOICE);
}

static bool work_on_stage(void) {
    switch (building.stage) {
    case NOT_BEGUN: begin_phase_2(); return true;
    case PACKING_PHASE_2:
        if (!pack_phase_2()) return false;
        begin_phase_1();
        return true;
    default: return distances_spread(&building.distances, SLICE_WORK);
    }
}

int large_tables_build(void) {
    if (building.stage != COMPLETE && work_on_stage()) building.stage++;
    building.slices++;
    return building.stage == COMPLETE ? 100 : MIN(99, building.slices * 100 / EXPECTED_SLICES);
}

const LargeTables *large_tables(void) { return building.stage == COMPLETE ? &building.tables : NULL; }
