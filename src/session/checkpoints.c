/* Going back in a live run. The session restores a checkpoint and applies the commands since then again, all
 * in memory, while the recorder's thread deals with the files. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "command_log.h"
#include "internal.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "team_record.h"

#define INTERVAL_S 30.0

enum {
    MAX_CHECKPOINTS = 32,
    MAX_LOG_BYTES = 64 << 20, /* Only hours of a crowded network reach it */
};

struct checkpoint {
    struct sim *sim;
    struct session_totals totals;
};

struct checkpoints {
    struct checkpoint items[MAX_CHECKPOINTS];
    size_t count;
    struct command_log log; /* Every command since the first checkpoint */
    bool has_gaze;          /* Whether a gaze has been logged since the latest checkpoint */
    struct head_pose gaze;  /* The last one that was logged */
};

static int64_t tick_of(const struct checkpoint *checkpoint)
{
    return sim_world(checkpoint->sim)->tick;
}

static struct checkpoint copy_of(const struct sim *sim, struct session_totals totals)
{
    totals.scorer = scorer_copy(totals.scorer);
    return (struct checkpoint){sim_copy(sim), totals};
}

static void drop(struct checkpoints *checkpoints, size_t index)
{
    struct checkpoint *dropped = &checkpoints->items[index];
    sim_free(dropped->sim);
    scorer_free(dropped->totals.scorer);
    memmove(dropped, dropped + 1, (--checkpoints->count - index) * sizeof *dropped);
}

/* Returns the checkpoint to drop, which is never the first or the last. People mostly go back a short way, so
 * older checkpoints may lie farther apart. */
static size_t least_needed(const struct checkpoints *saved, int64_t now_tick)
{
    size_t chosen = 1;
    double least = INFINITY;
    for (size_t i = 1; i + 1 < saved->count; i++) {
        const int64_t gap = tick_of(&saved->items[i + 1]) - tick_of(&saved->items[i - 1]);
        const double need = (double)gap / sqrt((double)(now_tick - tick_of(&saved->items[i])));
        if (need < least) {
            least = need;
            chosen = i;
        }
    }
    return chosen;
}

void checkpoints_free(struct checkpoints *checkpoints)
{
    if (!checkpoints)
        return;
    while (checkpoints->count > 0)
        drop(checkpoints, checkpoints->count - 1);
    command_log_free(&checkpoints->log);
    free(checkpoints);
}

void checkpoints_save(struct session *session)
{
    if (!session->desc.can_go_back)
        return;
    if (!session->checkpoints) {
        memory_return_large_blocks();
        session->checkpoints = memory_new(1, sizeof *session->checkpoints);
    }
    struct checkpoints *saved = session->checkpoints;
    if (saved->count > 0 &&
        session->world->tick < tick_of(&saved->items[saved->count - 1]) + seconds_to_ticks(INTERVAL_S))
        return;
    if (saved->count == MAX_CHECKPOINTS)
        drop(saved, least_needed(saved, session->world->tick));
    saved->items[saved->count++] = copy_of(session->sim, session->totals);
    saved->has_gaze = false;
    while (saved->log.size > MAX_LOG_BYTES && saved->count > 2) {
        drop(saved, 0);
        command_log_drop_before(&saved->log, tick_of(&saved->items[0]));
    }
}

void checkpoints_log(struct session *session, const struct command *command)
{
    if (session->desc.can_go_back)
        command_log_add(&session->checkpoints->log, session->world->tick, command);
}

void checkpoints_log_gaze(struct session *session)
{
    struct checkpoints *saved = session->checkpoints;
    const struct head_pose *head = &session->world->head;
    if (!session->desc.can_go_back || (saved->has_gaze && head_pose_same(&saved->gaze, head)))
        return;
    saved->has_gaze = true;
    saved->gaze = *head;
    checkpoints_log(session, &(struct command){.kind = COMMAND_GAZE, .gaze = *head});
}

/* Leaves the session on reaching the tick, before that tick's commands. It must not be recording. */
static void restore(struct session *session, int64_t tick)
{
    struct checkpoints *saved = session->checkpoints;
    while (tick_of(&saved->items[saved->count - 1]) > tick)
        drop(saved, saved->count - 1);
    const struct checkpoint *latest = &saved->items[saved->count - 1];
    const struct checkpoint copy = copy_of(latest->sim, latest->totals);
    sim_free(session->sim);
    scorer_free(session->totals.scorer);
    session->sim = copy.sim;
    session->totals = copy.totals;
    session->world = sim_world(session->sim);
    session->motion_before = session->world->own.motion;

    if (session->radar)
        radar_resume(session->radar, session->world->tick, true);
    track_log_cut(&session->track, session->world->tick);
    session->recorded_environment = (struct environment){0};
    session->trail.started = false;
    for (const struct track_point *point = session->track.points;
         point < session->track.points + session->track.count; point++)
        if (ticks_to_seconds(tick - point->tick) < TRAIL_SPAN_S)
            trail_add(&session->trail, ticks_to_seconds(point->tick), &point->motion, point->moves);

    command_log_drop_from(&saved->log, tick);
    saved->has_gaze = false;
    struct command command;
    for (size_t place = command_log_find(&saved->log, session->world->tick); session->world->tick < tick;
         session_step(session))
        while (command_log_read(&saved->log, &place, session->world->tick, &command))
            session_submit(session, &command, NULL, &(struct why){0});
    trail_add(&session->trail, ticks_to_seconds(tick), &session->world->own.motion, session->world->moves);
}

/* run.ood is followed by run.try2.ood, and that by run.try3.ood. */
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

static void record_going_back(const struct session *session, const char *words, double time_s)
{
    struct event event = {.tick = session->world->tick, .kind = "back"};
    char time[16];
    text_from_duration(time_s, time, sizeof time);
    text_copy(event.speaker, sizeof event.speaker, command_source_names[SOURCE_INSTRUCTOR]);
    text_format(event.text.text, sizeof event.text.text, "%s %s", words, time);
    recorder_add(session->recorder, (struct entry){ENTRY_EVENT, .event = event});
}

void session_note_return(struct session *session, double from_s)
{
    session->returns++;
    session_lower_standing(session, STANDING_ALTERED, STANDING_WENT_BACK);
    if (session->corrected_from_tick > session->world->tick)
        session->corrected_from_tick = session->world->tick;
    for (size_t i = 0; i < session->totals.finding_count; i++)
        recorder_add(session->recorder, (struct entry){ENTRY_FINDING, .finding = session->findings[i]});
    for (size_t i = 0; i < session->totals.check_count; i++)
        recorder_add(session->recorder, (struct entry){ENTRY_CHECK, .check = session->checks[i]});
    record_going_back(session, "came back to here from", from_s);
    team_record_steering(session);
}

void session_drop_remote_ships(struct session *session)
{
    if (session->world->follows_real_ship)
        session_direct(session, "follow none", SOURCE_NETWORK, &(struct why){0});
    for (size_t i = session->world->ship_count; i-- > 1;) {
        const struct command gone = command_gone(session->world->ships[i].id);
        if (session->world->ships[i].driver == DRIVER_NETWORK)
            session_submit(session, &gone, NULL, &(struct why){0});
    }
}

enum status session_go_back(struct session *session, double time_s, struct why *why)
{
    const int64_t from_tick = session->world->tick;
    if (from_tick == 0)
        return why_bad_input(why, "the run has not begun");
    /* The present tick has no sample yet. */
    int64_t tick = seconds_to_ticks(time_s) < from_tick ? seconds_to_ticks(time_s) : from_tick - 1;
    tick -= tick % TICKS_BETWEEN_SAMPLES;
    const int64_t earliest = tick_of(&session->checkpoints->items[0]);
    if (tick < earliest)
        return why_bad_input(why, "this run can go back only to %.1f s; \"ood run --from\" can go farther",
                             ticks_to_seconds(earliest));
    const struct path path = next_name(&session->run_file);
    TRY(recorder_reserve_branch(session->recorder, path.text, why));

    const struct session_desc desc = session->desc;
    const struct head_pose head = session->world->head;
    const struct team team = session->world->team;
    session->desc = (struct session_desc){0};
    record_going_back(session, "went back to", ticks_to_seconds(tick));
    struct session_result abandoned = session_finish(session);
    score_free(&abandoned.score);
    abandoned.ending.verdict = VERDICT_NONE;
    struct recorder *branch = recorder_branch(session->recorder, abandoned.ending, path.text, tick);
    session->recorder = NULL;
    restore(session, tick);

    session->recorder = branch;
    session->run_file = path;
    session_note_return(session, ticks_to_seconds(from_tick));
    session_look(session, head);
    session_start(session, &desc);
    team_restore(session, &team);
    session_drop_remote_ships(session);
    return STATUS_OK;
}
