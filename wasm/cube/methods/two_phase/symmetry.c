#include "cube/methods/two_phase/symmetry.h"

enum { EVEN_SYMMETRIES = 0x5555, ODD_SYMMETRIES = 0xAAAA };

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

static const Symmetry *all_symmetries(void) {
    static Symmetry all[SYMMETRY_COUNT];
    for (int i = all[SYMMETRY_COUNT - 1].is_mirror ? SYMMETRY_COUNT : 0; i < SYMMETRY_COUNT; i++)
        all[i] = symmetry_numbered(i);
    return all;
}

static Pieces solved_but_for(void (*set)(Pieces *, int), int value) {
    Pieces pieces = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, .corners = {0, 1, 2, 3, 4, 5, 6, 7}};
    set(&pieces, value);
    return pieces;
}

/* A cube that is solved but for one number, seen through a symmetry. */
static Node image_with(void (*set)(Pieces *, int), int value, int symmetry) {
    const Pieces pieces = solved_but_for(set, value);
    const Pieces image = image_of(&pieces, &all_symmetries()[symmetry]);
    return node_of(&image);
}

typedef uint16_t Images[SYMMETRY_COUNT];

/* The caller releases them. */
static Images *images_of_all(int count, void (*set)(Pieces *, int), int (*value_of)(const Pieces *)) {
    Images *images = allocate((size_t)count, sizeof *images);
    for (int value = 0; value < count; value++) {
        const Pieces pieces = solved_but_for(set, value);
        for (int i = 0; i < SYMMETRY_COUNT; i++) {
            const Pieces image = image_of(&pieces, &all_symmetries()[i]);
            images[value][i] = (uint16_t)value_of(&image);
        }
    }
    return images;
}

/* A value's leader is its lowest image under the `allowed` symmetries. Classes are numbered as their leaders rise. */
static Classes classify(Images *images, int count, unsigned allowed) {
    const Classes classes = {allocate((size_t)count, sizeof(Classed)), allocate((size_t)count, sizeof(uint16_t)),
                             allocate((size_t)count, sizeof(uint16_t))};
    uint16_t *class_led_by = allocate((size_t)count, sizeof *class_led_by);
    for (int value = 0; value < count; value++) {
        int leader = count;
        for (unsigned rest = allowed; rest; rest &= rest - 1) leader = MIN(leader, images[value][__builtin_ctz(rest)]);
        for (int i = 0; i < SYMMETRY_COUNT; i++)
            classes.symmetries[value] |= (uint16_t)((unsigned)(images[value][i] == leader) << i & allowed);
        class_led_by[leader] = 1;
    }
    uint16_t class_count = 0;
    for (int value = 0; value < count; value++) {
        if (!class_led_by[value]) continue;
        classes.leaders[class_count] = (uint16_t)value;
        class_led_by[value] = class_count++;
    }
    for (int value = 0; value < count; value++) {
        const int symmetry = __builtin_ctz(classes.symmetries[value]);
        classes.of_value[value] = (Classed)(class_led_by[images[value][symmetry]] * SYMMETRY_COUNT + symmetry);
    }
    release(class_led_by);
    return classes;
}

static void fill_phase_1_images(Phase1Symmetries *tables, int symmetry) {
    uint16_t *flips = tables->flip_image[symmetry];
    for (int flip = 1; flip < FLIP_COUNT; flip++) {
        const int rest = flip & (flip - 1); /* the image of several flips is that of each */
        flips[flip] = rest ? flips[rest] ^ flips[flip ^ rest] : image_with(set_flip, flip, symmetry).flip;
    }
    for (int choice = 0; choice < CHOICE_COUNT; choice++) {
        const Node image = image_with(set_slice, choice * ORDER_COUNT, symmetry);
        tables->choice_image[choice][symmetry] = (ChoiceImage){image.slice / ORDER_COUNT, image.flip};
    }
}

const Phase1Symmetries *phase_1_symmetries(void) {
    static Phase1Symmetries tables;
    if (tables.twists.of_value) return &tables;
    for (int i = 0; i < SYMMETRY_COUNT; i++) fill_phase_1_images(&tables, i);
    Images *images = images_of_all(TWIST_COUNT, set_twist, twist_of);
    tables.twists = classify(images, TWIST_COUNT, EVEN_SYMMETRIES | ODD_SYMMETRIES);
    tables.even_twists = classify(images, TWIST_COUNT, EVEN_SYMMETRIES);
    tables.odd_twists = classify(images, TWIST_COUNT, ODD_SYMMETRIES);
    release(images);
    return &tables;
}

const Phase2Symmetries *phase_2_symmetries(void) {
    static Phase2Symmetries *tables;
    if (tables) return tables;
    Images *images = images_of_all(PERMUTATION_COUNT, set_corners, corners_of);
    const Classes corners = classify(images, PERMUTATION_COUNT, EVEN_SYMMETRIES | ODD_SYMMETRIES);
    release(images);
    tables = allocate(1, sizeof *tables);
    tables->corners = corners;
    for (int i = 0; i < SYMMETRY_COUNT; i++)
        for (int edges = 0; edges < PERMUTATION_COUNT; edges++)
            tables->edges_image[i][edges] = (uint16_t)phase_2_edges(image_with(set_phase_2_edges, edges, i));
    return tables;
}
