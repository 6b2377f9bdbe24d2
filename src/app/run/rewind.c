#include "rewind.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ood/base/clock.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/record/lineage.h"
#include "replay/retrace.h"
#include "run_options.h"

#define COMMIT_WAIT_S 3.0

static int64_t sample_tick_before(int64_t tick)
{
    return tick - tick % TICKS_BETWEEN_SAMPLES;
}

static enum status refuse_changes(const struct arguments *arguments, struct why *why)
{
    const char *change = arguments_has(arguments, "seed") ? "seed" : run_options_first_change(arguments);
    if (arguments->operand_count > 0)
        return why_bad_input(why, "--from takes its scenario from the run, and not \"%s\"",
                             arguments->operands[0]);
    if (change)
        return why_bad_input(why, "--%s cannot go with --from, which keeps the run's own exercise", change);
    return arguments_has(arguments, "at") ? STATUS_OK : why_bad_input(why, "--from needs --at SECONDS");
}

enum status rewind_read_options(const struct arguments *arguments, struct run **out_parent, int64_t *out_tick,
                                struct why *why)
{
    static const char *const keys[][2] = {{"trainee", "labels.trainee"},
                                          {"trial", "labels.trial"},
                                          {"condition", "labels.condition"},
                                          {"until", "scenario.time_limit_s"}};
    double at_s;
    TRY(refuse_changes(arguments, why));
    TRY(scenario_read_time(arguments_value(arguments, "at"), "--at", &at_s, why));
    TRY(run_read(arguments_value(arguments, "from"), out_parent, why));
    struct scenario *scenario = &(*out_parent)->exercise->scenario;
    scenario->trial = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (arguments_has(arguments, keys[i][0]))
            TRY(scenario_set(scenario, keys[i][1], arguments_value(arguments, keys[i][0]), why));
    const double end_s = fmin(run_duration_s(*out_parent), scenario->time_limit_s);
    if (at_s >= end_s)
        return why_bad_input(why, "--at must be before the end, at %g", end_s);
    *out_tick = sample_tick_before(seconds_to_ticks(at_s));
    return STATUS_OK;
}

static struct event going_back(int64_t tick, const char *before, double other_s)
{
    struct event event = {.tick = tick, .kind = "back"};
    char time[16];
    text_from_duration(other_s, time, sizeof time);
    text_copy(event.speaker, sizeof event.speaker, input_source_names[SOURCE_INSTRUCTOR]);
    text_format(event.text.text, sizeof event.text.text, "%s %s", before, time);
    return event;
}

/* Other simulators have not gone back. Their vessels return when they are next heard from. */
static void drop_remote_vessels(struct session *session)
{
    for (size_t i = session->sim.traffic.count; i-- > 0;) {
        const struct contact *contact = &session->sim.traffic.actors[i].contact;
        char line[48];
        text_format(line, sizeof line, "gone %lld", (long long)contact->id);
        if (contact->kind == CONTACT_REMOTE)
            session_direct(session, line, SOURCE_NETWORK, &(struct why){0});
    }
}

static enum status open_successor(struct rewind rewind, const struct exercise *exercise,
                                  const struct run_labels *labels, const char *path,
                                  struct recorder **out_recorder, struct why *why)
{
    TRY(recorder_open(path, labels, exercise, out_recorder, why));
    if (run_file_inherit(path, rewind.parent->path.text, rewind.tick, why) == STATUS_OK)
        return STATUS_OK;
    recorder_close(*out_recorder, (struct ending){.outcome = OUTCOME_STOPPED}, &(struct why){0});
    unlink(path);
    return STATUS_FAILED;
}

enum status rewind_begin(struct rewind rewind, const struct session_desc *desc,
                         const struct run_labels *labels, const char *path, struct session **out_session,
                         struct why *why)
{
    const struct run *parent = rewind.parent;
    struct session_desc handed = *desc;
    handed.audience = (struct audience){0};
    struct retrace retrace = retrace_start(parent, &handed);
    struct session *session = retrace.session;
    enum status status = retrace_to(&retrace, rewind.tick, why);
    if (status == STATUS_OK)
        status = open_successor(rewind, desc->exercise, labels, path, &handed.recorder, why);
    if (status != STATUS_OK) {
        session_free(session);
        return status;
    }
    for (size_t i = 0; i < session->finding_count; i++)
        recorder_add_finding(handed.recorder, &session->findings[i]);
    for (size_t i = 0; i < parent->utterance_count && parent->utterances[i].tick < rewind.tick; i++) {
        session->utterances++;
        session->utterances_accepted += parent->utterances[i].accepted;
    }
    const struct event event = going_back(rewind.tick, "came back to here from", run_duration_s(parent));
    recorder_add_event(handed.recorder, &event);
    handed.audience = desc->audience;
    session_hand_over(session, &handed);
    drop_remote_vessels(session);
    *out_session = session;
    return STATUS_OK;
}

/* The file is up to a second behind the run. */
static enum status read_as_far_as(const char *path, int64_t tick, struct run **out_run, struct why *why)
{
    for (const int64_t start_ns = clock_now_ns(); clock_seconds_since(start_ns) < COMMIT_WAIT_S;) {
        const enum status status = run_read(path, out_run, why);
        if (status == STATUS_OK && run_duration_s(*out_run) >= ticks_to_seconds(tick))
            return STATUS_OK;
        if (status == STATUS_OK) {
            why_set(why, "%s holds only the first %.0f s", path, floor(run_duration_s(*out_run)));
            run_free(*out_run);
        }
        clock_sleep_ns(100 * NS_PER_MS);
    }
    return STATUS_FAILED;
}

/* run.ood, run.try2.ood, run.try3.ood */
static struct path next_name(const struct path *path)
{
    struct path stem = *path;
    char *dot = strrchr(stem.text, '.');
    if (dot && strcmp(dot, RUN_SUFFIX) == 0)
        *dot = '\0';
    dot = strstr(stem.text + (strlen(stem.text) > 8 ? strlen(stem.text) - 8 : 0), ".try");
    if (dot && strspn(dot + strlen(".try"), "0123456789") == strlen(dot + strlen(".try")))
        *dot = '\0';
    struct path name = *path;
    for (int number = 2; path_exists(name.text); number++)
        name = path_format("%s.try%d" RUN_SUFFIX, stem.text, number);
    return name;
}

static void abandon(struct session *session, int64_t back_to_tick)
{
    const struct event event = going_back(session->sim.tick, "went back to", ticks_to_seconds(back_to_tick));
    recorder_add_event(session->desc.recorder, &event);
    session->desc.audience = (struct audience){0};
    struct score score = session_finish(session);
    const struct ending ending = {OUTCOME_STOPPED, VERDICT_NONE,
                                  score.overall.abreast_s > 0.0 ? score.overall.rms_yd : NAN};
    struct why why;
    if (recorder_close(session->desc.recorder, ending, &why) != STATUS_OK)
        log_line("%s", why.text);
    score_free(&score);
}

enum status rewind_live(struct session *session, double time_s, const struct run_labels *labels,
                        struct path *run_file, struct why *why)
{
    if (session->sim.tick == 0)
        return why_bad_input(why, "the run has not begun");
    /* A tick's sample is taken as the tick is left. */
    const int64_t asked = seconds_to_ticks(time_s);
    const int64_t tick = sample_tick_before(asked < session->sim.tick ? asked : session->sim.tick - 1);
    struct run *parent;
    TRY(read_as_far_as(run_file->text, tick, &parent, why));
    const struct path path = next_name(run_file);
    struct session *earlier;
    const enum status status =
        rewind_begin((struct rewind){parent, tick}, &session->desc, labels, path.text, &earlier, why);
    run_free(parent);
    if (status != STATUS_OK)
        return status;
    abandon(session, tick);
    earlier->head = session->head;
    session_replace(session, earlier);
    *run_file = path;
    return STATUS_OK;
}
