#include "session.h"

#include <stdlib.h>

#include "ood/base/clock.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/sim/directive.h"

static void tell(const struct session *session, const char *kind, const char *speaker, const char *text,
                 const struct report *report)
{
    struct event event = {.tick = session->sim.tick};
    text_copy(event.kind, sizeof event.kind, kind);
    text_copy(event.speaker, sizeof event.speaker, speaker);
    text_copy(event.text.text, sizeof event.text.text, text);
    if (session->desc.recorder)
        recorder_add_event(session->desc.recorder, &event);
    const struct audience *audience = &session->desc.audience;
    if (audience->hear)
        audience->hear(&event, report, audience->context);
}

static void keep_findings(struct session *session)
{
    for (size_t i = 0; i < session->sim.finding_count; i++) {
        ARRAY_PUSH(session->findings, session->finding_count, session->sim.findings[i]);
        if (session->desc.recorder)
            recorder_add_finding(session->desc.recorder, &session->sim.findings[i]);
    }
    session->sim.finding_count = 0;
}

static const char *event_kind(const struct order *order, const char *otherwise)
{
    return aids_take(order) ? EVENT_AID : otherwise;
}

static void tell_reports(const struct session *session, const struct reports *reports)
{
    for (size_t i = 0; i < reports->count; i++) {
        const struct report *report = &reports->items[i];
        const struct sentence sentence = phrasebook_say(session->desc.book, report);
        const char *kind = report_kind_name(report->kind);
        if (sentence.text[0])
            tell(session, report->kind == REPORT_REPEAT_BACK ? event_kind(&report->order, kind) : kind,
                 speaker_name(report_speaker(report)), sentence.text, report);
    }
}

static void give(struct session *session, const struct order *order, const char *said,
                 enum input_source source, int64_t ended_tick)
{
    const struct input input = {session->sim.tick, ended_tick, source, order_words(order)};
    if (session->desc.recorder)
        recorder_add_input(session->desc.recorder, &input);
    tell(session, order_is_refusal(order) ? "refused" : event_kind(order, "order"), speaker_name(SPEAKER_OOD),
         said ? said : input.words.text, NULL);
    const struct reports reports = sim_order(&session->sim, order, ended_tick);
    tell_reports(session, &reports);
    keep_findings(session);
}

void session_order(struct session *session, const struct order *order, const char *said,
                   enum input_source source)
{
    give(session, order, said, source, session->sim.tick);
}

enum status session_direct(struct session *session, const char *line, enum input_source source,
                           struct why *why)
{
    struct input input = {session->sim.tick, session->sim.tick, source, {""}};
    if (!text_copy(input.words.text, sizeof input.words.text, line))
        return why_bad_input(why, "the line is longer than %zu bytes", sizeof input.words.text - 1);
    enum directive_kind kind;
    const int jumps = session->sim.jumps;
    line = text_trim(input.words.text);
    TRY(sim_direct(&session->sim, line, &kind, why));
    if (session->sim.jumps != jumps)
        session->motion_before = session->sim.motion;
    if (session->desc.recorder)
        recorder_add_input(session->desc.recorder, &input);
    char first[32];
    const char *rest = text_take_word(line, first, sizeof first);
    if (kind != DIRECTIVE_REMOTE && kind != DIRECTIVE_GONE)
        tell(session, directive_names[kind], input_source_names[source], kind == DIRECTIVE_NOTE ? rest : line,
             NULL);
    keep_findings(session);
    return STATUS_OK;
}

void session_hear(struct session *session, const struct utterance *utterance)
{
    const struct hearing *hearing = &utterance->hearing;
    struct heard heard = {session->sim.tick, hearing->words, !order_is_refusal(&hearing->order), "",
                          utterance->delay_s};
    text_copy(heard.reason, sizeof heard.reason, hearing->reason);
    session->utterances++;
    session->utterances_accepted += heard.accepted;
    if (session->desc.recorder)
        recorder_add_utterance(session->desc.recorder, &heard, utterance->clip.samples, utterance->clip.count,
                               CLIP_RATE_HZ);
    /* A guess at what was not understood is kept with the utterance, and is not put in the officer's mouth.
     */
    const bool understood = hearing->order.kind != ORDER_NOT_UNDERSTOOD;
    /* The instructor may have taken the run back while it was being recognized. */
    give(session, &hearing->order, understood ? hearing->words.text : "(not understood)", SOURCE_VOICE,
         utterance->tag < session->sim.tick ? utterance->tag : session->sim.tick);
}

struct speech_context session_speech_context(const struct session *session)
{
    const struct card *card = sim_card(&session->sim);
    struct speech_context context = {{angle_round(session->sim.motion.heading_deg)}, 1};
    for (size_t i = 0; i < card->leg_count && context.course_count < CONTEXT_MAX_COURSES; i++)
        context.courses_deg[context.course_count++] = card->legs[i].course_deg;
    return context;
}

static void play_clip(struct session *session, const char *path)
{
    struct utterance utterance = {.tag = session->sim.tick};
    struct why why;
    if (clip_read(path, &utterance.clip, &why) != STATUS_OK) {
        log_line("%s", why.text);
        return;
    }
    if (session->desc.listener) {
        listener_submit(session->desc.listener, utterance.clip, utterance.tag);
        return;
    }
    const int64_t start_ns = clock_now_ns();
    const struct speech_context context = session_speech_context(session);
    utterance.hearing = recognizer_hear(session->desc.recognizer, &utterance.clip, &context);
    utterance.delay_s = clock_seconds_since(start_ns);
    session_hear(session, &utterance);
    clip_free(&utterance.clip);
}

static void give_due_orders(struct session *session)
{
    const struct script *script = &session->desc.script;
    while (session->script_given < script->count &&
           script->lines[session->script_given].tick <= session->sim.tick) {
        const struct script_line *line = &script->lines[session->script_given++];
        struct why why;
        if (line->clip_path)
            play_clip(session, line->clip_path->text);
        else if (!line->from_instructor)
            session_order(session, &line->order, line->words.text, SOURCE_SCRIPT);
        else if (session_direct(session, line->words.text, SOURCE_INSTRUCTOR, &why) != STATUS_OK)
            log_line("%s:%d: %s", script->path, line->line, why.text);
    }
    struct order order;
    if (session->desc.autopilot && !session_is_over(session) &&
        officer_conn(&session->officer, &session->sim, &order))
        session_order(session, &order, NULL, SOURCE_AUTOPILOT);
}

struct session *session_new(const struct session_desc *desc)
{
    struct session *session = memory_new(1, sizeof *session);
    session->desc = *desc;
    session->sim = sim_start(&desc->setup);
    session->motion_before = session->sim.motion;
    session->officer = officer_start(&session->sim);
    session->officer.style = desc->exercise->scenario.autopilot;
    session->scorer = scorer_new(desc->setup.harbor, desc->setup.direction);
    trail_add(&session->trail, 0.0, &session->sim.motion);
    give_due_orders(session);
    return session;
}

void session_free(struct session *session)
{
    if (!session)
        return;
    scorer_free(session->scorer);
    free(session->findings);
    free(session);
}

void session_hand_over(struct session *session, const struct session_desc *desc)
{
    session->desc = *desc;
    session->officer = officer_start(&session->sim);
    session->officer.style = desc->exercise->scenario.autopilot;
    while (session->script_given < desc->script.count &&
           desc->script.lines[session->script_given].tick < session->sim.tick)
        session->script_given++;
    give_due_orders(session);
}

void session_replace(struct session *session, struct session *other)
{
    scorer_free(session->scorer);
    free(session->findings);
    *session = *other;
    free(other);
}

bool session_is_over(const struct session *session)
{
    return session->sim.outcome != OUTCOME_UNDER_WAY;
}

static void record_surroundings(struct session *session)
{
    const struct sim *sim = &session->sim;
    if (sim->tick == 0 || !scenery_same(&sim->scenery, &session->recorded_scenery))
        recorder_add_scenery(session->desc.recorder, &(struct scenery_change){sim->tick, sim->scenery});
    session->recorded_scenery = sim->scenery;
    for (size_t i = 0; sim->tick % TICKS_PER_SECOND == 0 && i < sim->traffic.count; i++)
        recorder_add_sighting(session->desc.recorder,
                              &(struct sighting){sim->tick, sim->traffic.actors[i].contact});
}

/* Taken as a tick is left, so that it shows the effect of every order given on that tick. */
static void take_sample(struct session *session)
{
    const struct sim *sim = &session->sim;
    const struct sample sample = {sim_snapshot(sim), session->head,
                                  aids_view(&sim->aids, session->head.pitch_deg)};
    scorer_add(session->scorer, &sample.boat);
    track_log_add(&session->track, &sample.boat);
    trail_add(&session->trail, ticks_to_seconds(sim->tick), &sim->motion);
    session->sim.head = session->head;
    if (session->desc.recorder) {
        recorder_add_sample(session->desc.recorder, &sample);
        record_surroundings(session);
    }
}

void session_step(struct session *session)
{
    if (session->sim.tick % TICKS_BETWEEN_SAMPLES == 0)
        take_sample(session);
    const bool was_aground = session->sim.aground;
    session->motion_before = session->sim.motion;
    const struct reports reports = sim_step(&session->sim);
    /* A tow is a jump. */
    if (was_aground)
        session->motion_before = session->sim.motion;
    tell_reports(session, &reports);
    keep_findings(session);
    give_due_orders(session);
}

struct moment session_moment(struct session *session, double part)
{
    const struct sim *sim = &session->sim;
    const double time_s = ticks_to_seconds(sim->tick) - (1.0 - part) * TICK_S;
    const double contacts_s = ticks_to_seconds(sim->tick - sim->tick % TICKS_BETWEEN_SAMPLES);
    for (size_t i = 0; i < sim->traffic.count; i++)
        session->contacts[i] = contact_after(&sim->traffic.actors[i].contact, time_s - contacts_s);
    session->path[0] = sim->motion.position;
    if (sim->scenery.cues[CUE_PATH])
        sim_predict(sim, SESSION_PATH_STEP_S, session->path + 1, SESSION_PATH_POINTS - 1);
    return (struct moment){
        .time_s = time_s,
        .motion = motion_mix(&session->motion_before, &sim->motion, part),
        .trail = &session->trail,
        .has_grounded = sim->grounded_tick > 0,
        .grounded_s = ticks_to_seconds(sim->grounded_tick),
        .head = session->head,
        .aids = &sim->aids,
        .last_order = sim->last_order,
        .water = sim_snapshot(sim).water,
        .scenery = sim->scenery,
        .contacts = session->contacts,
        .contact_count = sim->traffic.count,
        .path = session->path,
        .path_count = sim->scenery.cues[CUE_PATH] ? SESSION_PATH_POINTS : 0,
    };
}

struct score session_finish(struct session *session)
{
    if (!session_is_over(session))
        session_order(session, &(struct order){.kind = ORDER_EXIT}, NULL, SOURCE_KEY);
    take_sample(session);
    while (sim_wind_up(&session->sim))
        keep_findings(session);
    struct score score = scorer_score(session->scorer);
    score.completed = session->sim.outcome == OUTCOME_COMPLETED;
    return score;
}
