#include "harness.h"

#include <string.h>

#include "sixface.h"

static void ask(Argument *arguments, int count, const char *verb, Buffer *run) {
    Json reply = {0};
    arguments[0] = (Argument){span_of("verb"), span_of(verb)};
    sixface_answer(arguments, count, run, &reply);
    if (reply.text.size < 2 || reply.text.bytes[reply.text.size - 1] != '}') __builtin_trap();
    buffer_release(&reply.text);
}

void fuzz_solve(const uint8_t *data, size_t size, const char *const *arguments) {
    Argument request[JOB_MAX_ARGUMENTS] = {[1] = {span_of("run"), span_of("")}, {span_of("step"), span_of("3")}};
    int count = 3;
    Span rest = {(const char *)data, (const char *)data + size};
    for (; *arguments; arguments += 2) {
        Span value = span_of(arguments[1]);
        if (strcmp(arguments[1], FUZZED) == 0 && !span_split(&rest, *FUZZED, &value)) continue;
        request[count++] = (Argument){span_of(arguments[0]), value};
    }
    Buffer run = {0};
    ask(request, count, "solve", &run);
    ask(request, count, "frame", &run);
    buffer_release(&run);
}
