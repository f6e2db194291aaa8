#include "support.h"

#include "cube/methods/beginner/beginner.h"
#include "cube/methods/cfop/cfop.h"
#include "cube/methods/pochmann/pochmann.h"
#include "cube/methods/two_phase/guide.h"
#include "cube/methods/two_phase/search.h"
#include "cube/reading/validity.h"

static Cube made_by(const char *text) {
    const Sequence moves = sequence_of(text);
    return cube_after(cube_solved(), moves_in(&moves));
}

static void assert_same_moves(const char *a, const char *b) {
    const Cube cubes[] = {made_by(a), made_by(b)};
    assert_memory_equal(&cubes[0], &cubes[1], sizeof(Cube));
}

TEST(layers_turn_the_usual_way) {
    assert_int_equal(made_by("R").at[sticker_named("UR")], sticker_named("FR"));
    assert_int_equal(made_by("U").at[sticker_named("LU")], sticker_named("FU"));
    assert_same_moves("x", "R M' L'");
    assert_same_moves("y", "U E' D'");
    assert_same_moves("z", "F S B'");
    assert_same_moves("Rw Dw", "R M' D E");
}

TEST(the_holds_are_all_different) {
    for (int hold = 0; hold < HOLD_COUNT; hold++) assert_int_equal(cube_hold(hold_cube(hold)), hold);
}

TEST(random_cubes_exist_and_are_spread_evenly) {
    enum { DRAWS = 4800, EXPECTED = DRAWS / 24 };
    Random random = {3};
    int seen[STICKER_COUNT] = {0};
    for (int i = 0; i < DRAWS; i++) {
        const Cube cube = cube_random(&random);
        uint8_t paints[STICKER_COUNT];
        for (int place = 0; place < STICKER_COUNT; place++) paints[place] = (uint8_t)sticker_face(cube.at[place]);
        if (i < 200) assert_int_equal(cube_assemble(paints).fault, NO_FAULT);
        seen[cube.at[sticker_named("DBR")]]++;
        seen[cube.at[sticker_named("BR")]]++;
    }
    for (int sticker = 0; sticker < STICKER_COUNT; sticker++)
        if (piece_size((Sticker)sticker) > 1) assert_in_range(seen[sticker], EXPECTED * 3 / 4, EXPECTED * 5 / 4);
}

TEST(every_human_method_solves) {
    static const Method METHODS[] = {beginner_solve, cfop_solve, pochmann_solve, pochmann_dean_solve};
    Random random = {4};
    for (int i = 0; i < 4 * HOLD_COUNT; i++) {
        const Cube cube = cube_random(&random);
        Job job = {0};
        Plan plan = plan_start(cube_times(&cube, hold_cube(i / 4)), scheme_in_hold(i % HOLD_COUNT));
        assert_true(METHODS[i % 4](&job, &plan));
        assert_true(cube_is_solved(&plan.cube));
        plan_release(&plan);
        job_release(&job);
    }
}

TEST(turn_tables_agree_with_stickers) {
    Random random = {5};
    for (int i = 0; i < 360; i++) {
        const Move move = (Move)(i % FACE_TURN_COUNT);
        const Cube cube = cube_random(&random);
        const Cube turned = cube_after(cube, (Moves){&move, 1});
        const Pieces pieces[] = {pieces_of(&cube), pieces_of(&turned)};
        const Node nodes[] = {node_turned(turn_tables(), node_of(&pieces[0]), move), node_of(&pieces[1])};
        assert_memory_equal(&nodes[0], &nodes[1], sizeof(Node));
    }
}

static int class_count(const Classes *classes, int value_count) {
    int count = 0;
    for (int i = 0; i < value_count; i++) count = MAX(count, classes->of_value[i] / SYMMETRY_COUNT + 1);
    return count;
}

TEST(symmetry_leaves_the_known_numbers_of_classes) {
    assert_int_equal(class_count(&phase_1_symmetries()->twists, TWIST_COUNT), 168);
    assert_int_equal(class_count(&phase_1_symmetries()->even_twists, TWIST_COUNT), 324);
    assert_int_equal(class_count(&phase_1_symmetries()->odd_twists, TWIST_COUNT), 324);
    assert_int_equal(class_count(&phase_2_symmetries()->corners, PERMUTATION_COUNT), 2768);
}

TEST(the_small_and_medium_tables_never_overestimate) {
    while (!medium_tables()) medium_tables_grow(5000);
    const Guide guide = guide_make();
    Random random = {7};
    int exact = 0;
    for (int walk = 0; walk < 2000; walk++) {
        const Cube solved = cube_solved();
        const Pieces pieces = pieces_of(&solved);
        Node node = node_of(&pieces);
        for (int turns = 1; turns <= 8; turns++) {
            node = node_turned(guide.turns, node, random_between(&random, 0, FACE_TURN_COUNT - 1));
            assert_in_range(phase_1_bound(&guide, node), 0, turns);
        }
        exact += phase_1_bound(&guide, node) == 8;
    }
    assert_true(exact > 0); /* only the table of twist and flip sees so far */
}

TEST(a_search_in_slices_finds_what_one_in_a_piece_does) {
    static Search whole;
    static Search sliced;
    Random random = {6};
    for (int i = 0; i < 4; i++) {
        const Cube cube = cube_random(&random);
        search_begin(&whole, &cube, 21, 21);
        search_begin(&sliced, &cube, 21, 21);
        search_continue(&whole, INT64_MAX);
        while (!search_is_done(&sliced)) search_continue(&sliced, 7);
        assert_memory_equal(whole.best.items, sliced.best.items, whole.best.count);
        const Cube after = cube_after(cube, moves_in(&whole.best));
        assert_true(cube_is_solved(&after));
        assert_in_range(whole.best.count, 1, 21);
    }
}

TEST(a_frame_marks_buffer_target_and_bystanders) {
    REPLY("verb", "solve", "puzzle", "cube", "run", "", "text", "R U R' U' R' F R2 U' R' U' R U R' F'");
    const char *frame = REPLY("verb", "frame", "puzzle", "cube", "step", "0");
    assert_has(frame, "`marks`:`..kg.l..kk.k");
    assert_has(frame, "`turn`:{`face`:1,`firstDepth`:0,`lastDepth`:0,`quarters`:1}");
}

RUN_TESTS(cmocka_unit_test(layers_turn_the_usual_way), cmocka_unit_test(the_holds_are_all_different),
          cmocka_unit_test(random_cubes_exist_and_are_spread_evenly), cmocka_unit_test(every_human_method_solves),
          cmocka_unit_test(turn_tables_agree_with_stickers),
          cmocka_unit_test(symmetry_leaves_the_known_numbers_of_classes),
          cmocka_unit_test(the_small_and_medium_tables_never_overestimate),
          cmocka_unit_test(a_search_in_slices_finds_what_one_in_a_piece_does),
          cmocka_unit_test(a_frame_marks_buffer_target_and_bystanders))
