#include "sixface.h"

#include "base/values.h"
#include "puzzles.h"

typedef struct {
    Job job;
    const Puzzle *puzzle;
    Buffer *run;
} Request;

static bool joined_digits(const Job *job) { return job->text_count && job->texts[0].text.joined_digits; }

/* Text whose only spaces are zero-width ones gets a second reading. */
static bool solve_with_zero_width_spaces(Request *request) {
    Job second = job_again(&request->job);
    second.zero_width_separates = true;
    job_note(&second, "zero-width-spaces", NULL, NULL);
    const bool solved = request->puzzle->solve(&second);
    job_release(solved ? &request->job : &second);
    if (solved) request->job = second;
    return solved;
}

static void solve(Request *request) {
    Job *job = &request->job;
    const bool solved = request->puzzle->solve(job) || (joined_digits(job) && solve_with_zero_width_spaces(request));
    if (!solved || !job->run.size) return;
    buffer_release(request->run);
    *request->run = job->run;
    job->run = (Buffer){0};
}

static void improve(Request *request) {
    if (request->puzzle->improve) request->puzzle->improve(&request->job.result);
}

static void warm(Request *request) {
    int percent = 100;
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle && percent == 100; puzzle++)
        if ((*puzzle)->warm_up) percent = (*puzzle)->warm_up();
    json_number(&request->job.result, "percent", percent);
}

static void detect(Request *request) {
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle; puzzle++) {
        Job trial = job_again(&request->job);
        json_number(&request->job.result, (*puzzle)->name, (*puzzle)->fit(&trial));
        job_release(&trial);
    }
}

static void invent(Request *request) {
    Job *job = &request->job;
    int64_t seed = 0;
    int64_t size = 30;
    if (!job_number_option(job, "seed", 0, INT64_MAX, &seed) || !job_number_option(job, "size", 1, 100, &size)) return;
    Buffer text = {0};
    request->puzzle->invent(job, &(Random){(uint64_t)seed}, (int)size, &text);
    json_span(&job->result, "text", buffer_span(&text));
    buffer_release(&text);
}

static void shrink(Request *request) {
    Job *job = &request->job;
    int64_t index = 0;
    if (!job_number_option(job, "index", 0, INT32_MAX, &index)) return;
    Buffer text = {0};
    if (request->puzzle->shrink) request->puzzle->shrink(job, (int)index, &text);
    json_span(&job->result, "text", buffer_span(&text));
    buffer_release(&text);
}

static void frame(Request *request) {
    int64_t step = 0;
    if (job_number_option(&request->job, "step", 0, INT64_MAX, &step))
        request->puzzle->frame(request->run->bytes, (uint64_t)step, &request->job.result);
}

static void curve(Request *request) {
    Job *job = &request->job;
    int64_t from = 0;
    int64_t to = 0;
    int64_t pieces = 1;
    if (!job_number_option(job, "from", 0, INT64_MAX, &from) || !job_number_option(job, "to", from, INT64_MAX, &to) ||
        !job_number_option(job, "pieces", 1, 1000, &pieces))
        return;
    json_begin_array(&job->result, "scores");
    for (int64_t i = 0; request->puzzle->score && i <= pieces; i++) {
        const Total step = (Total)from + (Total)(to - from) * (Total)i / (Total)pieces;
        json_decimal(&job->result, NULL, request->puzzle->score(request->run->bytes, (uint64_t)step));
    }
    json_end_array(&job->result);
}

static void ask(Request *request) {
    if (request->puzzle->ask) request->puzzle->ask(&request->job, request->run->bytes);
}

static const struct {
    const char *name;
    void (*perform)(Request *request);
    enum { NEEDS_NOTHING, NEEDS_PUZZLE, NEEDS_RUN } needs;
} VERBS[] = {
    {"solve", solve, NEEDS_PUZZLE},    {"improve", improve, NEEDS_PUZZLE}, {"warm", warm, NEEDS_NOTHING},
    {"detect", detect, NEEDS_NOTHING}, {"invent", invent, NEEDS_PUZZLE},   {"shrink", shrink, NEEDS_PUZZLE},
    {"frame", frame, NEEDS_RUN},       {"curve", curve, NEEDS_RUN},        {"ask", ask, NEEDS_RUN},
};

static void perform(Request *request) {
    for (const Puzzle *const *puzzle = PUZZLES; *puzzle; puzzle++)
        if (span_is(job_argument(&request->job, "puzzle"), (*puzzle)->name)) request->puzzle = *puzzle;
    for (size_t i = 0; i < COUNT_OF(VERBS); i++) {
        if (!span_is(job_argument(&request->job, "verb"), VERBS[i].name)) continue;
        if (VERBS[i].needs != NEEDS_NOTHING && !request->puzzle) break;
        if (VERBS[i].needs == NEEDS_RUN && !request->run->size) break;
        VERBS[i].perform(request);
        return;
    }
    job_fail(&request->job, ERROR_SYNTAX, "request", NULL, NULL);
}

static void write_object(Json *reply, const char *key, const Json *members) {
    json_begin_object(reply, key);
    json_splice(reply, members);
    json_end_object(reply);
}

static void write_reply(const Job *job, Json *reply) {
    json_begin_object(reply, NULL);
    if (job_has_failed(job)) {
        write_object(reply, "error", &job->error);
    } else {
        write_object(reply, "result", &job->result);
        write_object(reply, "outline", &job->outline);
        json_begin_array(reply, "notes");
        json_splice(reply, &job->notes);
        json_end_array(reply);
        json_number(reply, "moreMs", job->more_ms);
    }
    json_end_object(reply);
}

void sixface_answer(const Argument *arguments, int count, Buffer *run, Json *reply) {
    Request request = {.run = run, .job.argument_count = MIN(count, JOB_MAX_ARGUMENTS)};
    for (int i = 0; i < request.job.argument_count; i++) request.job.arguments[i] = arguments[i];
    perform(&request);
    write_reply(&request.job, reply);
    job_release(&request.job);
}
