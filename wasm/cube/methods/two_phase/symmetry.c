#include "cube/methods/two_phase/symmetry.h"

typedef struct {
    Pieces places; /* where each slot goes, and for edges whether its leading sticker stops leading */
    bool is_mirror;
} Symmetry;

static Symmetry symmetry_numbered(int number) {
    Cube moved = cube_turned(cube_turned(cube_solved(), ROTATION_Y, number % 4), WHOLE_CUBE, number / 4 % 2 * 2);
    const bool is_mirror = number >= SYMMETRY_COUNT / 2;
    for (int place = 0; is_mirror && place < STICKER_COUNT; place++)
        moved.at[place] = geometry()->mirrored[moved.at[place]];
    return (Symmetry){pieces_of(&moved), is_mirror};
}

static Pieces image_of(const Pieces *pieces, const Symmetry *symmetry) {
    const Pieces *places = &symmetry->places;
    Pieces image = {0};
    for (int slot = 0; slot < EDGE_COUNT; slot++) {
        image.edges[places->edges[slot]] = places->edges[pieces->edges[slot]];
        image.flips[places->edges[slot]] =
            pieces->flips[slot] ^ places->flips[slot] ^ places->flips[pieces->edges[slot]];
    }
    for (int slot = 0; slot < CORNER_COUNT; slot++) {
        image.corners[places->corners[slot]] = places->corners[pieces->corners[slot]];
        image.twists[places->corners[slot]] =
            symmetry->is_mirror ? (uint8_t)((3 - pieces->twists[slot]) % 3) : pieces->twists[slot];
    }
    return image;
}

/* A cube that is solved but for one number, seen through a symmetry. */
static Node image_with(void (*set)(Pieces *, int), int value, const Symmetry *symmetry) {
    Pieces pieces = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, .corners = {0, 1, 2, 3, 4, 5, 6, 7}};
    set(&pieces, value);
    pieces = image_of(&pieces, symmetry);
    return node_of(&pieces);
}

/* A class's leader is its lowest value, so it is met before the others. */
static void classify(const Symmetry *all, bool is_twist, Classed *classes, uint16_t *symmetries, uint16_t *leaders) {
    int class_count = 0;
    for (int value = 0; value < (is_twist ? TWIST_COUNT : PERMUTATION_COUNT); value++) {
        int leader = value;
        for (int i = 0; i < SYMMETRY_COUNT; i++) {
            const Node node = image_with(is_twist ? set_twist : set_corners, value, &all[i]);
            const int image = is_twist ? node.twist : node.corners;
            if (image < leader) symmetries[value] = 0;
            leader = MIN(leader, image);
            if (image == leader) symmetries[value] |= (uint16_t)(1U << i);
        }
        if (leader == value) leaders[class_count++] = (uint16_t)value;
        const int class_number = leader == value ? class_count - 1 : classes[leader] / SYMMETRY_COUNT;
        classes[value] = (Classed)(class_number * SYMMETRY_COUNT + __builtin_ctz(symmetries[value]));
    }
}

static void fill_images(Symmetries *tables, int number, const Symmetry *symmetry) {
    for (int flip = 0; flip < FLIP_COUNT; flip++)
        tables->flip_image[number][flip] = image_with(set_flip, flip, symmetry).flip;
    for (int choice = 0; choice < CHOICE_COUNT; choice++) {
        const Node image = image_with(set_slice, choice * ORDER_COUNT, symmetry);
        tables->choice_image[choice][number] = (ChoiceImage){image.slice / ORDER_COUNT, image.flip};
    }
    for (int edges = 0; edges < PERMUTATION_COUNT; edges++)
        tables->edges_image[number][edges] = (uint16_t)phase_2_edges(image_with(set_phase_2_edges, edges, symmetry));
}

const Symmetries *symmetry_tables(void) {
    static Symmetries *tables;
    if (tables) return tables;
    tables = allocate(1, sizeof *tables);
    Symmetry all[SYMMETRY_COUNT];
    for (int i = 0; i < SYMMETRY_COUNT; i++) {
        all[i] = symmetry_numbered(i);
        fill_images(tables, i, &all[i]);
    }
    classify(all, true, tables->twist_class, tables->twist_symmetries, tables->twist_leaders);
    classify(all, false, tables->corner_class, tables->corner_symmetries, tables->corner_leaders);
    return tables;
}
