/* ood replay */
#include <stdio.h>
#include <string.h>

#include "interrupt.h"
#include "ood/base/text.h"
#include "pace.h"
#include "playback.h"
#include "station.h"

#define SHORTEST_FRAME_S (1.0 / 60.0)
#define FASTEST_SPOKEN 2.0

struct player {
    struct station_desc desc;
    struct station station;
    struct playback playback;
    struct pace pace;
    bool shows_help;
    bool leaving;
};

static bool looks_alone(const struct look *look)
{
    return look->holds_bearing || look->pose.yaw_deg != 0.0 || look->pose.pitch_deg != 0.0;
}

/* The trainee's head, until the viewer turns or leans. */
static struct moment viewed_moment(struct player *player)
{
    struct moment moment = playback_moment(&player->playback);
    struct look *look = &player->desc.controls.look;
    look_follow(look, moment.motion.heading_deg);
    const struct head_pose recorded = moment.head;
    if (looks_alone(look))
        moment.head = look->pose;
    const bool leans = player->desc.display.eye_given || look->pose.right_ft != 0.0 ||
                       look->pose.forward_ft != 0.0 || look->pose.up_ft != 0.0;
    const struct head_pose *lean = leans ? &look->pose : &recorded;
    moment.head.right_ft = lean->right_ft;
    moment.head.forward_ft = lean->forward_ft;
    moment.head.up_ft = lean->up_ft;
    return moment;
}

static void draw(struct player *player)
{
    const struct playback *playback = &player->playback;
    const double duration_s = run_duration_s(playback->run);
    char now[16];
    char whole[16];
    char pace[32];
    char status[96];
    text_from_duration(playback->time_s, now, sizeof now);
    text_from_duration(duration_s, whole, sizeof whole);
    pace_describe(&player->pace, pace, sizeof pace);
    text_format(status, sizeof status, "Replay %s of %s", now, whole);
    struct hud_state hud = {.page = player->shows_help ? HUD_PAGE_HELP : HUD_PAGE_NONE};
    /* A headless picture is just what the trainee saw. */
    if (!player->desc.display.view.offscreen) {
        hud.status = status;
        hud.notice = pace;
    }
    captions_show(&playback->captions, playback->time_s, &hud);
    const struct moment moment = viewed_moment(player);
    screen_draw(player->station.screen, &moment, hud);
}

static void act(struct player *player, const struct action *action)
{
    const bool had_help = player->shows_help;
    player->shows_help = action->kind == ACTION_HELP && !had_help;
    player->leaving |= action->kind == ACTION_QUIT || (action->kind == ACTION_ESCAPE && !had_help);
    if (action->kind == ACTION_PAUSE)
        player->pace.paused = !player->pace.paused;
    else if (action->kind == ACTION_PACE)
        pace_change(&player->pace, action->value);
    else if (action->kind == ACTION_SEEK)
        playback_seek(&player->playback, player->playback.time_s + action->value);
    else if (action->kind == ACTION_FULLSCREEN)
        view_toggle_fullscreen(player->station.screen->view);
}

static void speak(struct player *player, const struct event *event)
{
    for (enum speaker speaker = SPEAKER_HELM; speaker < SPEAKER_COUNT; speaker++)
        if (strcmp(event->speaker, speaker_name(speaker)) == 0)
            voice_say(player->station.voice, speaker, event->text.text, URGENCY_REPORT);
}

static void play(struct player *player)
{
    struct playback *playback = &player->playback;
    struct screen *screen = player->station.screen;
    while (!player->leaving && !interrupt_came()) {
        const double frame_s = pace_begin_frame(&player->pace, SHORTEST_FRAME_S);
        struct action action;
        while (controls_poll(&player->desc.controls, screen_pixel_deg(screen, &playback->aids), &action))
            act(player, &action);
        controls_move_head(&player->desc.controls, frame_s, screen_field_deg(&playback->aids));
        const bool held =
            player->pace.paused || player->shows_help || playback->time_s >= run_duration_s(playback->run);
        size_t event = playback->events_done;
        if (!held)
            playback_seek(playback, playback->time_s + frame_s * player->pace.speed);
        while (player->station.audio && player->pace.speed <= FASTEST_SPOKEN && event < playback->events_done)
            speak(player, &playback->run->events[event++]);
        const struct moment moment = viewed_moment(player);
        station_play(&player->station, &playback->run->exercise->boat.hull, &moment, false, held);
        draw(player);
        view_swap(screen->view);
    }
}

static enum status show(const struct arguments *arguments, const struct run *run,
                        const struct phrasebook *book, struct player *player, struct why *why)
{
    const struct display_options *display = &player->desc.display;
    double at_s = display->screenshot ? run_duration_s(run) : 0.0;
    TRY(arguments_number(arguments, "at", 0.0, run_duration_s(run), &at_s, why));
    player->desc.has_screen = true;
    player->desc.has_sound = !display->screenshot;
    player->desc.controls = controls_start(CONTROLS_REPLAY, display->look);
    TRY(station_open(&player->desc, run->exercise, book, &player->station, why));
    player->playback = playback_start(run, book);
    playback_seek(&player->playback, at_s);
    player->pace = pace_start(display->speed);
    if (!display->screenshot) {
        interrupt_catch();
        play(player);
        return STATUS_OK;
    }
    draw(player);
    return view_save_png(player->station.screen->view, display->screenshot, why);
}

static enum status replay(const struct arguments *arguments, struct why *why)
{
    struct player player = {0};
    TRY(display_options_read(arguments, &player.desc.display, why));
    if (player.desc.display.view.offscreen && !player.desc.display.screenshot)
        return why_bad_input(why, "a headless replay needs --screenshot");
    struct run *run;
    TRY(run_read(arguments->operands[0], &run, why));
    struct phrasebook *book;
    enum status status = phrasebook_load(NULL, &book, why);
    if (status == STATUS_OK) {
        status = show(arguments, run, book, &player, why);
        station_close(&player.station);
        phrasebook_free(book);
    }
    run_free(run);
    return status;
}

const struct command command_replay = {
    .name = "replay",
    .operands = "RUN",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a run back, as the trainee saw it.\nIn the window, H shows the keys.",
    .options =
        (const struct option[]){
            {"at", "SECONDS", "Start there; with --screenshot, picture that moment"}, DISPLAY_OPTIONS, {0}},
    .run = replay,
};
