#include "replay_player.h"

#include <string.h>

enum status player_open(struct player *player, struct why *why)
{
    player->look = player->desc.display.look;
    player->desc.has_screen = true;
    player->desc.controls = controls_start(CONTROLS_REPLAY, player->look);
    if (player->desc.has_sound)
        TRY(run_read_sounds(player->run, &player->sounds, why));
    player->playback = playback_new(player->run, player->book);
    return station_open(&player->desc, player->run->exercise, player->book, &player->station, why);
}

void player_close(struct player *player)
{
    station_close(&player->station);
    playback_free(player->playback);
    run_sounds_free(&player->sounds);
}

/* The trainee's head, until the viewer turns or leans. */
static struct head_pose viewed_head(struct player *player, const struct moment *moment)
{
    struct look *look = &player->look;
    look_follow(look, moment->motion.heading_deg);
    const struct head_pose *own = &look->pose;
    const bool turned = look->holds_bearing || own->yaw_deg != 0.0 || own->pitch_deg != 0.0;
    const bool leans =
        player->desc.display.eye_given || own->right_ft != 0.0 || own->forward_ft != 0.0 || own->up_ft != 0.0;
    struct head_pose head = turned ? *own : moment->head;
    const struct head_pose *lean = leans ? own : &moment->head;
    head.right_ft = lean->right_ft;
    head.forward_ft = lean->forward_ft;
    head.up_ft = lean->up_ft;
    return head;
}

struct moment player_moment(struct player *player)
{
    static const struct aids empty_hands = {0};
    struct moment moment = playback_moment(player->playback);
    moment.head = viewed_head(player, &moment);
    moment.camera = vantage_follow(&player->vantage, moment.motion.position, moment.motion.heading_deg);
    if (moment.camera) {
        moment.aids = &empty_hands;
        moment.head =
            (struct head_pose){.yaw_deg = angle_turn(moment.motion.heading_deg, moment.camera->bearing_deg)};
    }
    /* From above there is nothing else to judge her track by, and fog would hide her. */
    if (player->vantage.kind == VANTAGE_OVERHEAD) {
        moment.scenery.cues[CUE_EDGES] = moment.scenery.cues[CUE_CENTERLINE] = true;
        moment.scenery.cue_strength = 1.0;
        moment.scenery.weather.visibility_yd = CLEAR_VISIBILITY_YD;
        moment.scenery.weather.rain = 0.0;
    }
    return moment;
}

void player_draw(struct player *player, struct hud_state hud)
{
    const struct playhead *now = &player->playback->now;
    captions_show(&now->captions, now->time_s, &hud);
    const struct moment moment = player_moment(player);
    screen_draw(player->station.screen, &moment, hud);
}

/* Returns whether somebody was given it to say. */
static bool speak(const struct player *player, const struct event *event)
{
    struct report report = {0};
    while (report.kind < REPORT_KIND_COUNT && strcmp(event->kind, report_kind_name(report.kind)) != 0)
        report.kind++;
    if (report.kind == REPORT_HORN || !event->text.text[0])
        return false;
    if (report.kind == REPORT_AGROUND || report.kind == REPORT_COLLISION)
        audio_crunch(player->station.audio);
    for (enum speaker speaker = SPEAKER_HELM; speaker < SPEAKER_COUNT; speaker++) {
        if (strcmp(event->speaker, speaker_name(speaker)) == 0) {
            voice_say(player->station.voice, speaker, event->text.text,
                      report.kind < REPORT_KIND_COUNT ? report_urgency(&report) : URGENCY_ANSWER);
            return true;
        }
    }
    return false;
}

int player_play_to(struct player *player, double time_s)
{
    struct playback *playback = player->playback;
    struct audio *audio = player->station.audio;
    const double from_s = playback->now.time_s;
    size_t event = playback->now.events_done;
    size_t order = playback->now.orders_done;
    playback_seek(playback, time_s);
    if (!audio)
        return 0;
    /* As an alarm, so that the crew falls quiet for it, as they did. */
    for (size_t i = 0; i < player->sounds.count; i++) {
        const struct run_sound *sound = &player->sounds.items[i];
        if (sound->start_s >= from_s && sound->start_s < playback->now.time_s && sound->count > 0)
            audio_say(audio, sound->samples, sound->count, sound->rate_hz, URGENCY_ALARM);
    }
    for (size_t i = 0; i < playback->horn_count; i++) {
        const struct timed_horn *horn = &playback->horns[i];
        if (horn->time_s > from_s && horn->time_s <= playback->now.time_s)
            audio_horn(audio, horn->position, horn->signal, horn->length_ft);
    }
    for (; order < playback->now.orders_done; order++)
        if (playback->orders[order].order.kind == ORDER_WHISTLE)
            audio_whistle(audio, playback->orders[order].order.number);
    int lines = 0;
    for (; event < playback->now.events_done; event++)
        lines += speak(player, &player->run->events[event]);
    return lines;
}
