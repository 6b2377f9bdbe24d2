#include <stdlib.h>

#include "internal.h"
#include "ood/base/clock.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/world/named.h"
#include "team_record.h"

enum status session_new(const struct exercise *exercise, const struct phrasebook *book,
                        struct session **out_session, struct why *why)
{
    struct sim_setup setup;
    TRY(exercise_setup(exercise, &setup, why));
    struct session *session = memory_new(1, sizeof *session);
    session->exercise = exercise;
    session->book = book;
    session->setup = setup;
    session->sim = sim_new(&setup);
    session->world = sim_world(session->sim);
    session->motion_before = setup.start;
    session->totals.scorer = scorer_new(setup.harbor, setup.direction, setup.boat);
    scorer_set_start(session->totals.scorer, setup.start.position);
    if (exercise->scenario.alteration[0])
        session_lower_standing(session, STANDING_ALTERED, exercise->scenario.alteration);
    trail_add(&session->trail, 0.0, &setup.start, 0);
    *out_session = session;
    return STATUS_OK;
}

void session_free(struct session *session)
{
    if (!session)
        return;
    checkpoints_free(session->checkpoints);
    radar_free(session->radar);
    scorer_free(session->totals.scorer);
    sim_free(session->sim);
    free(session->findings);
    free(session->checks);
    free(session);
}

void session_start_radar(struct session *session)
{
    if (session->setup.instruments.radar && !session->radar)
        session->radar = radar_new(session->setup.harbor, session->setup.boat, session->setup.seed);
}

enum status session_record(struct session *session, const char *path, const struct run_labels *labels,
                           struct why *why)
{
    session->run_file = path_format("%s", path);
    const struct run_labels marked = session_labels(session, labels);
    return recorder_open(path, &marked, session->exercise, NULL, 0, &session->recorder, why);
}

bool session_is_over(const struct session *session)
{
    return session->world->outcome != OUTCOME_UNDER_WAY;
}

static void emit(const struct session *session, const char *kind, const char *speaker, const char *text,
                 enum urgency urgency, const struct giver *giver)
{
    struct event event = {.tick = session->world->tick, .urgency = urgency};
    if (giver)
        event.giver = *giver;
    text_copy(event.kind, sizeof event.kind, kind);
    text_copy(event.speaker, sizeof event.speaker, speaker);
    text_copy(event.text.text, sizeof event.text.text, text);
    recorder_add(session->recorder, (struct entry){ENTRY_EVENT, .event = event});
    if (session->desc.sink.event)
        session->desc.sink.event(&event, session->desc.sink.context);
}

static const char *event_kind(const struct order *order, const char *otherwise)
{
    return order_class(order->kind) == ORDER_CLASS_DISPLAY ? EVENT_AID : otherwise;
}

/* An order that is confirmed, or a repeat-back that is said again, keeps the words that it was given in. */
static struct crew_speech speak(const struct session *session, const struct report *report, const char *said)
{
    if (report->kind == REPORT_DICTATED)
        return (struct crew_speech){.speaker = report_speaker(report),
                                    .words = session->world->dictated[report_speaker(report)]};
    const bool is_conning = report->order.kind == ORDER_CONN;
    return phrasebook_speak(session->book, report,
                            (struct manner){session->world->address,
                                            session->exercise->scenario.answers == ANSWERS_OF_1995,
                                            is_conning ? session->conning_words.text : said,
                                            own_kind_of(&session->exercise->boat)});
}

/* Passes on what the latest command or tick gave rise to. `said` is the words of that command, and `giver`
 * gave it. Both may be NULL. */
static void emit_world_events(struct session *session, const char *said, const struct giver *giver)
{
    const struct world_events *events = &session->world->events;
    for (size_t i = 0; i < events->reports.count; i++) {
        const struct report *report = &events->reports.items[i];
        const struct crew_speech speech = speak(session, report, said);
        const char *kind = report_kind_name(report->kind);
        if (report->kind == REPORT_REPEAT_BACK)
            kind = event_kind(&report->order, kind);
        const bool is_own =
            giver && giver->source == SOURCE_STATION && speech.speaker == role_speaker(giver->role);
        if (speech.words.text[0])
            emit(session, report->repeated ? "repeated" : kind, speaker_name(speech.speaker),
                 speech.words.text, report_urgency(report), is_own ? giver : NULL);
    }
    for (size_t i = 0; i < events->signal_count; i++) {
        recorder_add(session->recorder, (struct entry){ENTRY_SIGNAL, .signal = events->signals[i]});
        if (session->desc.sink.signal)
            session->desc.sink.signal(&events->signals[i], session->desc.sink.context);
    }
    const struct fixes *fixes = &session->world->fixes;
    if (events->fixed)
        recorder_add(session->recorder, (struct entry){ENTRY_FIX, .fix = fixes->items[fixes->count - 1]});
    for (size_t i = 0; i < events->check_count; i++) {
        ARRAY_PUSH(session->checks, session->totals.check_count, events->checks[i]);
        recorder_add(session->recorder, (struct entry){ENTRY_CHECK, .check = events->checks[i]});
    }
    for (size_t i = 0; i < events->finding_count; i++) {
        ARRAY_PUSH(session->findings, session->totals.finding_count, events->findings[i]);
        recorder_add(session->recorder, (struct entry){ENTRY_FINDING, .finding = events->findings[i]});
    }
}

/* The wheel and the network give too many commands to list, and what a person says is an event already. */
static bool has_own_event(enum command_kind kind)
{
    return !command_is_report(kind) && kind != COMMAND_WHEEL && kind != COMMAND_ANSWER &&
           kind != COMMAND_TELL;
}

/* The run file keeps an order in its standard words, and a directive as it was given. */
static void record_command(const struct session *session, const struct command *command, const char *said,
                           const struct giver *giver)
{
    const int64_t tick = session->world->tick;
    const bool is_order = command->kind == COMMAND_ORDER;
    struct input input = {tick, tick - command->age_ticks, command->source, {""}, *giver};
    if (is_order || !said || command_is_team(command->kind))
        input.words = command_words(command);
    else
        text_copy(input.words.text, sizeof input.words.text, said);
    const char *words = text_trim(input.words.text);
    recorder_add(session->recorder, (struct entry){ENTRY_INPUT, .input = input});
    char first[32];
    if (is_order)
        emit(session, order_is_refusal(&command->order) ? "refused" : event_kind(&command->order, "order"),
             giver_is_crew(giver) ? command_source_names[SOURCE_STATION] : speaker_name(SPEAKER_OOD),
             said ? said : words, URGENCY_ANSWER, giver);
    else if (has_own_event(command->kind))
        emit(session, command_kind_name(command->kind), command_source_names[command->source],
             command->kind == COMMAND_NOTE ? text_take_word(words, first, sizeof first) : words,
             URGENCY_ANSWER, giver);
}

enum status session_submit(struct session *session, const struct command *command, const char *said,
                           struct why *why)
{
    const int moves = session->world->moves;
    sim_set_uncorrected(session->sim, session->world->tick < session->corrected_from_tick);
    const struct giver giver = team_giver(session, command);
    TRY(sim_apply(session->sim, command, why));
    /* The gaze changes on every frame, so it is recorded with the samples instead. */
    if (command->kind == COMMAND_GAZE)
        return STATUS_OK;
    if (command->kind == COMMAND_LEAVE && command->role == ROLE_CONN)
        session->officer = officer_relieve(session->sim, session->exercise->scenario.autopilot);
    /* An instructor who ends the run has not helped with it. */
    if (command->kind != COMMAND_ORDER || command->order.kind != ORDER_EXIT)
        standing_note_command(&session->standing, session->standing_reason, command->kind, command->source,
                              session->world->tick);
    if (session->world->moves != moves)
        session->motion_before = session->world->own.motion;
    if (command->source == SOURCE_VOICE && !giver_is_crew(&giver)) {
        session->totals.utterances++;
        session->totals.utterances_accepted += !order_is_refusal(&command->order);
    }
    checkpoints_log(session, command);
    if (session->recorder || session->desc.sink.event)
        record_command(session, command, said, &giver);
    if (command->kind == COMMAND_ORDER && command->order.kind == ORDER_CONN)
        text_copy(session->conning_words.text, sizeof session->conning_words.text, said ? said : "");
    /* Once a person has left, it is the script that speaks for the role. */
    emit_world_events(session, command_is_team(command->kind) ? NULL : said,
                      command->kind == COMMAND_LEAVE ? NULL : &giver);
    team_record_steering(session);
    return STATUS_OK;
}

/* For an order or a gaze, which cannot fail. */
static void submit(struct session *session, struct command command, const char *said)
{
    struct why unused;
    session_submit(session, &command, said, &unused);
}

void session_order(struct session *session, struct order order, const char *said, enum command_source source)
{
    submit(session, command_order(order, source), said);
}

enum status session_direct(struct session *session, const char *line, enum command_source source,
                           struct why *why)
{
    struct command command;
    TRY(command_parse(line, source, &command, why));
    return session_submit(session, &command, line, why);
}

void session_look(struct session *session, struct head_pose head)
{
    submit(session, (struct command){.kind = COMMAND_GAZE, .gaze = head}, NULL);
}

void session_hear(struct session *session, const struct utterance *utterance)
{
    session_hear_from(session, utterance, ROLE_CONN, 0);
}

void session_hear_from(struct session *session, const struct utterance *utterance, enum role role,
                       int station)
{
    const int64_t tick = session->world->tick;
    const struct recognition *hearing = &utterance->hearing;
    struct heard heard = {
        tick, hearing->words,     !order_is_refusal(&hearing->order),
        "",   utterance->delay_s, {0.0, CLIP_RATE_HZ, utterance->clip.samples, utterance->clip.count}};
    text_copy(heard.reason, sizeof heard.reason, hearing->reason);
    recorder_add(session->recorder, (struct entry){ENTRY_UTTERANCE, .utterance = heard});
    struct command command = command_order(hearing->order, SOURCE_VOICE);
    command.role = role;
    command.station = station;
    /* The instructor may have taken the run back while the clip was being recognized. */
    command.age_ticks = utterance->tag < tick ? tick - utterance->tag : 0;
    /* A guess at what was not understood stays with the utterance, and is not quoted as the officer's. */
    submit(session, command,
           hearing->order.kind != ORDER_NOT_UNDERSTOOD ? hearing->words.text : "(not understood)");
}

struct speech_context session_speech_context(const struct session *session)
{
    return speech_context_of(session->exercise, session->world);
}

struct speech_context speech_context_of(const struct exercise *exercise, const struct world_state *world)
{
    const struct card *card = exercise_card(exercise);
    struct speech_context context = {{angle_round(world->own.motion.heading_deg)}, 1};
    for (size_t i = 0; i < card->leg_count && context.course_count < CONTEXT_MAX_COURSES; i++)
        context.courses_deg[context.course_count++] = card->legs[i].course_deg;
    return context;
}

static void play_clip(struct session *session, const char *path)
{
    struct utterance utterance = {.tag = session->world->tick};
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

static bool is_officer_scripted(const struct session *session)
{
    const struct team *team = &session->world->team;
    return (session->desc.autopilot || team_is_scripted(team, ROLE_CONN)) && !team_holds(team, ROLE_CONN) &&
           !session->world->follows_real_ship;
}

static void give_due_commands(struct session *session)
{
    const struct script *script = &session->desc.script;
    while (session->script_lines_given < script->count &&
           script->lines[session->script_lines_given].tick <= session->world->tick) {
        const struct script_line *line = &script->lines[session->script_lines_given++];
        struct why why;
        if (line->for_role)
            continue;
        if (line->clip_path)
            play_clip(session, line->clip_path->text);
        else if (session_submit(session, &line->command, line->words.text, &why) != STATUS_OK)
            log_line("%s:%d: %s", script->path, line->line, why.text);
    }
    struct order order;
    if (is_officer_scripted(session) && !session_is_over(session) &&
        officer_conn(&session->officer, session->sim, &order))
        session_order(session, order, NULL, SOURCE_AUTOPILOT);
}

void session_start(struct session *session, const struct session_desc *desc)
{
    session->desc = *desc;
    if (desc->autopilot)
        standing_note_command(&session->standing, session->standing_reason, COMMAND_ORDER, SOURCE_AUTOPILOT,
                              0);
    const enum officer_style style = session->exercise->scenario.autopilot;
    session->officer = team_is_scripted(&session->world->team, ROLE_CONN)
                           ? officer_relieve(session->sim, style)
                           : officer_start(session->sim, style);
    session->script_lines_given = 0;
    while (session->script_lines_given < desc->script.count &&
           desc->script.lines[session->script_lines_given].tick < session->world->tick)
        session->script_lines_given++;
    checkpoints_save(session);
    give_due_commands(session);
    if (session->radar && !radar_turn(session->radar, 0))
        radar_step(session->radar, session->world);
}

/* After going back in time, the row that was recorded last is not in the new file. */
static void record_helm(struct session *session)
{
    const struct world_state *world = session->world;
    const struct ship_controls *controls = &world->own.controls;
    const struct helm_row row = {world->tick, round(controls->wheel_deg), controls->engine_kn,
                                 controls->twist_kn};
    const struct helm_row last = session->recorded_helm;
    session->recorded_helm = row;
    if (row.tick != last.tick + TICKS_BETWEEN_SAMPLES || row.wheel_deg != last.wheel_deg ||
        row.engine_kn != last.engine_kn || row.twist_kn != last.twist_kn)
        recorder_add(session->recorder, (struct entry){ENTRY_HELM, .helm = row});
}

static void record_sample(struct session *session, const struct track_point *point)
{
    const struct world_state *world = session->world;
    recorder_add(session->recorder,
                 (struct entry){ENTRY_SAMPLE,
                                .sample = {*point, world->head, tools_view(&world->tools, &world->head)}});
    if (world->tick == 0 || !environment_same(&world->environment, &session->recorded_environment))
        recorder_add(session->recorder,
                     (struct entry){ENTRY_ENVIRONMENT, .environment = {world->tick, world->environment}});
    if (world->tools.carried.repeaters || world->tools.carried.plotter || world->team.roles[ROLE_HELM].held ||
        world->team.roles[ROLE_HELM].left)
        record_helm(session);
    team_record_sample(session);
    if (world->tick % TICKS_PER_SECOND != 0)
        return;
    for (size_t i = 1; i < world->ship_count; i++)
        recorder_add(session->recorder,
                     (struct entry){ENTRY_CONTACT, .contact = {world->tick, world->ships[i]}});
    for (size_t i = 0; i < world->gear.count; i++)
        recorder_add(session->recorder,
                     (struct entry){ENTRY_GEAR, .gear = {world->tick, world->gear.items[i]}});
    for (enum load_kind kind = 0; kind < LOAD_KIND_COUNT; kind++) {
        /* Whole newtons take less room in the file. */
        const struct load *exact = &world->own.loads[kind];
        const struct load load = {round(exact->ahead_n), round(exact->starboard_n), round(exact->moment_nm)};
        if (load.ahead_n != 0.0 || load.starboard_n != 0.0 || load.moment_nm != 0.0)
            recorder_add(session->recorder, (struct entry){ENTRY_LOAD, .load = {world->tick, kind, load}});
    }
    if (world->environment.cues[CUE_PATH]) {
        sim_predict_path(session->sim);
        recorder_add(session->recorder, (struct entry){ENTRY_PATH, .path = path_row_of(world)});
    }
}

/* A sample is taken as its tick is left, so that it shows the effect of every command given on that tick. */
static void take_sample(struct session *session)
{
    const struct world_state *world = session->world;
    const struct track_point point = world_track_point(world);
    scorer_add(session->totals.scorer, &point);
    track_log_add(&session->track, &point);
    trail_add(&session->trail, ticks_to_seconds(world->tick), &point.motion, point.moves);
    if (session->radar)
        radar_step(session->radar, world);
    /* Only the tutor acts on the gaze. */
    if (session->setup.tutor)
        checkpoints_log_gaze(session);
    if (session->recorder)
        record_sample(session, &point);
    session->recorded_environment = world->environment;
}

void session_step(struct session *session)
{
    const struct world_state *world = session->world;
    if (world->tick % TICKS_BETWEEN_SAMPLES == 0)
        take_sample(session);
    team_note_standing(session);
    const int moves = world->moves;
    session->motion_before = world->own.motion;
    sim_set_uncorrected(session->sim, world->tick < session->corrected_from_tick);
    sim_step(session->sim);
    if (world->moves != moves)
        session->motion_before = world->own.motion;
    emit_world_events(session, NULL, NULL);
    team_record_steering(session);
    checkpoints_save(session);
    give_due_commands(session);
}

double session_interpolate(struct session *session, double part, struct world_state *out_world)
{
    const struct world_state *world = session->world;
    if (world->environment.cues[CUE_PATH])
        sim_predict_path(session->sim);
    world_copy(out_world, world);
    out_world->own.motion = motion_mix(&session->motion_before, &world->own.motion, part);
    const double since_sample_s =
        ticks_to_seconds(world->tick % TICKS_BETWEEN_SAMPLES) - (1.0 - part) * TICK_S;
    for (size_t i = 1; i < world->ship_count; i++)
        out_world->ships[i].motion = motion_after(&world->ships[i].motion, since_sample_s);
    return ticks_to_seconds(world->tick) - (1.0 - part) * TICK_S;
}

struct session_result session_finish(struct session *session)
{
    if (!session_is_over(session))
        session_order(session, (struct order){.kind = ORDER_EXIT}, NULL, SOURCE_KEY);
    take_sample(session);
    while (sim_finish(session->sim))
        emit_world_events(session, NULL, NULL);
    struct session_result result = {.score = scorer_score(session->totals.scorer)};
    const struct measures *overall = &result.score.overall;
    result.score.completed = session->world->outcome == OUTCOME_COMPLETED;
    result.judgment = verdict_judge(&session->exercise->scenario.marks, &result.score, session->findings,
                                    session->totals.finding_count);
    verdict_judge_rules(&session->exercise->scenario.marks,
                        (struct rule_checks){session->checks, session->totals.check_count}, &result.judgment);
    result.ending = (struct ending){
        session->world->outcome, result.judgment.verdict, overall->abreast_s > 0.0 ? overall->rms_yd : NAN,
        overall->track_rms_yd,   session->standing,       ""};
    text_copy(result.ending.standing_reason, sizeof result.ending.standing_reason, session->standing_reason);
    return result;
}

enum status session_close_file(struct session *session, struct ending ending, struct why *why)
{
    struct recorder *recorder = session->recorder;
    session->recorder = NULL;
    text_copy(session->run_id, sizeof session->run_id, recorder_run_id(recorder));
    return recorder_close(recorder, ending, why);
}
