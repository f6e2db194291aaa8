#include "support.h"

#include <string.h>

const char *reply_to(const char *const *arguments) {
    static Json reply;
    static Buffer run;
    Argument request[JOB_MAX_ARGUMENTS];
    int count = 0;
    for (; *arguments; arguments += 2) request[count++] = (Argument){span_of(arguments[0]), span_of(arguments[1])};
    reply.text.size = 0;
    reply.needs_comma = false;
    sixface_answer(request, count, &run, &reply);
    buffer_extend(&reply.text, 1);
    return reply.text.bytes;
}

void assert_has(const char *reply, const char *part) {
    char wanted[400] = {0};
    for (size_t i = 0; part[i] && i + 1 < sizeof wanted; i++) wanted[i] = (char)(part[i] == '`' ? '"' : part[i]);
    if (!strstr(reply, wanted)) fail_msg("%s is not in %.600s", wanted, reply);
}
