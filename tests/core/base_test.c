#include "support.h"

#include "base/values.h"
#include "die/die.h"

TEST(folds_unicode_and_keeps_places) {
    Arena arena = {0};
    const Text text = text_make(&arena, span_of("\xEF\xBB\xBF가１\r\n−2\xC2\xA0R’ 10¹⁸"), false);
    assert_string_equal(text.plain.start, "가1\n-2 R' 10^18");
    const Place place = text_place(&text, span_find(text.plain, "R"));
    assert_int_equal(place.line, 2);
    assert_int_equal(place.column, 4);
    arena_release(&arena);
}

TEST(reads_whole_numbers_only) {
    static const struct {
        const char *text;
        int64_t number;
    } GOOD[] = {{"-12", -12},
                {"+7", 7},
                {"12.0", 12},
                {"1_000", 1000},
                {"1e18", 1000000000000000000},
                {"2^10", 1024},
                {"99999999999999999999", INT64_MAX}};
    static const char *const BAD[] = {"", "-", "1.5", "1.000", "1e", "0x10", "12a"};
    int64_t number = 0;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        assert_true(parse_integer(span_of(GOOD[i].text), &number));
        assert_int_equal(number, GOOD[i].number);
    }
    for (size_t i = 0; i < COUNT_OF(BAD); i++) assert_false(parse_integer(span_of(BAD[i]), &number));
}

TEST(writes_json_that_stays_text) {
    Json json = {0};
    json_string(&json, "a", "\"\\\n");
    json_decimal(&json, "b", (Total)1 << 100);
    buffer_extend(&json.text, 1);
    assert_has(json.text.bytes, "`a`:`\\u0022\\u005c\\u000a`,`b`:`1267650600228229401496703205376`");
    buffer_release(&json.text);
}

TEST(a_die_tips_and_tips_back) {
    const DieTables *die = die_tables();
    assert_int_equal(die->face_on[die->tipped[0][EAST]][BOTTOM], EAST);
    assert_int_equal(die->face_on[die->tipped[0][NORTH]][NORTH], TOP);
    for (int lie = 0; lie < ORIENTATION_COUNT; lie++)
        for (Side way = EAST; way <= NORTH; way++)
            assert_int_equal(die->tipped[die->tipped[lie][way]][heading_turned(way, 2)], lie);
}

TEST(refuses_unknown_requests) {
    assert_has(REPLY("verb", "dance"), "`reason`:`request`");
    assert_has(REPLY("verb", "solve", "puzzle", "chess"), "`reason`:`request`");
}

RUN_TESTS(cmocka_unit_test(folds_unicode_and_keeps_places), cmocka_unit_test(reads_whole_numbers_only),
          cmocka_unit_test(writes_json_that_stays_text), cmocka_unit_test(a_die_tips_and_tips_back),
          cmocka_unit_test(refuses_unknown_requests))
