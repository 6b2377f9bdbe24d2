#include "retrace.h"

#include "ood/base/memory.h"
#include "ood/base/text.h"

/* Another machine's mathematical library may round a last digit otherwise. */
#define TOLERANCE 1e-6

struct comparison {
    const char *name;
    double recorded, simulated;
};

struct retrace retrace_start(const struct run *run, const struct session_desc *desc)
{
    const struct session_desc bare = {
        .exercise = desc->exercise, .setup = desc->setup, .book = desc->book, .audience = desc->audience};
    return (struct retrace){.run = run, .session = session_new(&bare)};
}

static enum status compare(const struct comparison *pairs, size_t count, struct why *why)
{
    for (size_t i = 0; i < count; i++)
        if (!(fabs(pairs[i].recorded - pairs[i].simulated) <= TOLERANCE))
            return why_failed(why, "%s was %.10g, and is now %.10g", pairs[i].name, pairs[i].recorded,
                              pairs[i].simulated);
    return STATUS_OK;
}

static enum status compare_boat(const struct sample *sample, const struct sim *sim, struct why *why)
{
    const struct snapshot *then = &sample->boat;
    const struct snapshot now = sim_snapshot(sim);
    const struct comparison pairs[] = {
        {"rudder_deg", then->rudder_deg, now.rudder_deg},
        {"speed_kn", then->speed_kn, now.speed_kn},
        {"heading_deg", then->heading_deg, now.heading_deg},
        {"x_yd", then->position.x, now.position.x},
        {"y_yd", then->position.y, now.position.y},
        {"depth_ft", then->depth_ft, now.depth_ft},
        {"aground", then->aground, now.aground},
        {"segment", then->fix.segment, now.fix.segment},
        {"in_channel", then->fix.in_channel, now.fix.in_channel},
        {"deviation_yd", then->fix.abreast ? then->fix.deviation_yd : 0.0,
         now.fix.abreast ? now.fix.deviation_yd : 0.0},
        {"view", sample->view, aids_view(&sim->aids, sample->head.pitch_deg)},
        {"tide_ft", then->water.tide_ft, now.water.tide_ft},
        {"drift_kn", then->water.drift_kn, now.water.drift_kn},
        {"collisions", then->collisions, now.collisions},
    };
    return compare(pairs, COUNT_OF(pairs), why);
}

static enum status compare_contacts(struct retrace *retrace, struct why *why)
{
    const struct run *run = retrace->run;
    const struct sim *sim = &retrace->session->sim;
    size_t count = 0;
    for (; retrace->sightings_done < run->sighting_count &&
           run->sightings[retrace->sightings_done].tick <= sim->tick;
         count++) {
        const struct contact *then = &run->sightings[retrace->sightings_done++].contact;
        if (count >= sim->traffic.count)
            continue;
        const struct contact *now = &sim->traffic.actors[count].contact;
        const struct comparison pairs[] = {{"x_yd", then->position.x, now->position.x},
                                           {"y_yd", then->position.y, now->position.y},
                                           {"heading_deg", then->heading_deg, now->heading_deg}};
        if (compare(pairs, COUNT_OF(pairs), why) != STATUS_OK) {
            why_prefix(why, "%s", then->name);
            return STATUS_FAILED;
        }
    }
    /* A file that was cut off may have lost its last tick's contacts. */
    if (retrace->samples_done == run->sample_count && run->labels.outcome == OUTCOME_UNDER_WAY)
        return STATUS_OK;
    return compare(&(struct comparison){"the number of contacts", (double)count, (double)sim->traffic.count},
                   1, why);
}

static enum status give_inputs(struct retrace *retrace, struct why *why)
{
    const struct run *run = retrace->run;
    struct session *session = retrace->session;
    while (retrace->inputs_done < run->input_count &&
           run->inputs[retrace->inputs_done].tick <= session->sim.tick) {
        const struct input *input = &run->inputs[retrace->inputs_done++];
        if (input->source < SOURCE_INSTRUCTOR) {
            const struct order order = phrasebook_parse(session->desc.book, input->words.text, NULL);
            sim_order(&session->sim, &order,
                      input->ended_tick < input->tick ? input->ended_tick : input->tick);
        } else if (session_direct(session, input->words.text, input->source, why) != STATUS_OK) {
            why_prefix(why, "\"%s\" is now refused", input->words.text);
            return STATUS_FAILED;
        }
    }
    return STATUS_OK;
}

/* As a live tick went: its inputs, then its sample. */
static enum status retrace_tick(struct retrace *retrace, struct why *why)
{
    const struct run *run = retrace->run;
    struct session *session = retrace->session;
    TRY(give_inputs(retrace, why));
    if (retrace->samples_done == run->sample_count ||
        run->samples[retrace->samples_done].boat.tick != session->sim.tick)
        return STATUS_OK;
    const struct sample *sample = &run->samples[retrace->samples_done++];
    session->head = sample->head;
    TRY(compare_boat(sample, &session->sim, why));
    return session->sim.tick % TICKS_PER_SECOND == 0 ? compare_contacts(retrace, why) : STATUS_OK;
}

static enum status name_tick(const struct retrace *retrace, struct why *why)
{
    const int64_t tick = retrace->session->sim.tick;
    why_prefix(why, "%s: tick %lld (%.2f s) is the first that differs", retrace->run->path.text,
               (long long)tick, ticks_to_seconds(tick));
    return STATUS_FAILED;
}

enum status retrace_to(struct retrace *retrace, int64_t tick, struct why *why)
{
    while (retrace->session->sim.tick < tick) {
        if (retrace_tick(retrace, why) != STATUS_OK)
            return name_tick(retrace, why);
        if (session_is_over(retrace->session)) {
            why_set(why, "the run went on, and now ends");
            return name_tick(retrace, why);
        }
        session_step(retrace->session);
    }
    return STATUS_OK;
}

static enum status compare_ending(struct retrace *retrace, struct why *why)
{
    const struct run *run = retrace->run;
    struct session *session = retrace->session;
    TRY(retrace_tick(retrace, why));
    if (run->labels.outcome == OUTCOME_UNDER_WAY)
        return STATUS_OK;
    if (session->sim.outcome != run->labels.outcome)
        return why_failed(why, "the run was %s, and is now %s", outcome_names[run->labels.outcome],
                          outcome_names[session->sim.outcome]);
    struct score score = session_finish(session);
    score_free(&score);
    double recorded_sum = 0.0;
    double simulated_sum = 0.0;
    for (size_t i = 0; i < run->finding_count; i++)
        recorded_sum += run->findings[i].value;
    for (size_t i = 0; i < session->finding_count; i++)
        simulated_sum += session->findings[i].value;
    const struct comparison pairs[] = {
        {"the number of findings", (double)run->finding_count, (double)session->finding_count},
        {"the sum of the findings' values", recorded_sum, simulated_sum}};
    return compare(pairs, COUNT_OF(pairs), why);
}

enum status retrace_verify(const struct run *run, const struct phrasebook *book, struct why *why)
{
    struct session_desc desc = {.exercise = run->exercise, .book = book};
    TRY(exercise_setup(run->exercise, &desc.setup, why));
    struct retrace retrace = retrace_start(run, &desc);
    enum status status = retrace_to(&retrace, run->samples[run->sample_count - 1].boat.tick, why);
    if (status == STATUS_OK && compare_ending(&retrace, why) != STATUS_OK)
        status = name_tick(&retrace, why);
    session_free(retrace.session);
    return status;
}
