#ifndef SIXFACE_TESTS_CORE_SUPPORT_H
#define SIXFACE_TESTS_CORE_SUPPORT_H

/* cmocka's header needs these before it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "sixface.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN_TESTS(...)                                                                                                 \
    int main(void) {                                                                                                   \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                               \
        return cmocka_run_group_tests(tests, NULL, NULL);                                                              \
    }

/* The reply to names and values. It lasts until the next one, and so does the run until the next solve. */
const char *reply_to(const char *const *arguments);
#define REPLY(...) reply_to((const char *const[]){__VA_ARGS__, NULL})

/* In `part`, a backtick stands for a double quote. */
void assert_has(const char *reply, const char *part);

#endif
