#include "ood/station/station.h"

#include <ctype.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"

#define CHART_PREPARATION_S 0.06 /* It would otherwise delay the first frame of the chart */
#define FAULT_NOTICE_S 8.0
#define TOGETHER_S 2.0

static struct listener *open_listener(const struct station_desc *desc, const struct phrasebook *book)
{
    struct calibration calibration;
    struct why why;
    if (calibration_load(desc->trainee, &calibration, &why) != STATUS_OK)
        log_line("%s", why.text);
    return listener_open(
        &(struct listener_desc){.book = book,
                                .use_microphone = !desc->muted,
                                .device = desc->devices.microphone[0] ? desc->devices.microphone : NULL,
                                .hands_free = desc->devices.hands_free,
                                .calibration = desc->calibration ? desc->calibration : &calibration});
}

void station_listen(struct station *station, const struct phrasebook *book)
{
    listener_close(station->listener);
    station->listener =
        book && station->desc.has_sound && station->desc.listens ? open_listener(&station->desc, book) : NULL;
}

/* Only a serial button is a device of its own. */
void station_open_talk(struct station *station)
{
    const struct talk_source *talk = &station->desc.devices.talk;
    struct why why;
    serial_button_close(station->talk_button);
    if (devices_start_talk(&station->desc.devices, &why) != STATUS_OK)
        log_line("%s; hold Space to talk", why.text);
    station->controls.talk = (struct talk){.source = *talk};
    station->talk_button = talk->kind == TALK_SERIAL ? serial_button_open(talk->port.text, talk->line) : NULL;
}

enum status station_open(const struct station_desc *desc, const struct phrasebook *book,
                         struct station **out_station, struct why *why)
{
    struct station *station = memory_new(1, sizeof *station);
    station->desc = *desc;
    station->controls.look = desc->look;
    station->controls.talk.source = desc->devices.talk;
    station->controls.keymap = desc->devices.keymap;
    station->pace.speed = desc->speed;
    pace_restart(&station->pace);
    enum status status = desc->has_sound ? voice_open(desc->voices, &station->voice, why) : STATUS_OK;
    if (status == STATUS_OK && desc->devices.platform.target.link != PLATFORM_NONE)
        status = platform_open(&desc->devices.platform, &station->platform, why);
    if (status == STATUS_OK && desc->has_screen) {
        status = view_open_channels(&desc->view, &desc->devices.channels, &station->view, why);
        if (status != STATUS_OK && !desc->view.offscreen && !view_has_display())
            text_append(why->text, sizeof why->text,
                        "; try --headless, with --screenshot FILE.png for a picture");
    }
    if (status == STATUS_OK && station->view)
        status = see_through_open(station, &station->see_through, why);
    if (status != STATUS_OK) {
        station_close(station);
        return status;
    }
    if (station->view) {
        station->displays = displays_new(station->view, desc->display_windows);
        station->controls.displays = displays_sink(station->displays);
    }
    if (desc->has_sound && desc->listens)
        station_open_talk(station);
    if (station_has_window(station) && desc->has_screen)
        joystick_start();
    /* The first frame reports a missing sound device. */
    if (desc->has_sound)
        audio_open(desc->muted, &station->audio, &(struct why){""});
    station_listen(station, book);
    if (station->listener && !desc->muted)
        voice_prepare_replies(station->voice);
    if (desc->devices.tracker.device.given)
        station->tracker = tracker_open(&desc->devices.tracker);
    station->gamepad_sensors = gamepad_sensors_open(&desc->devices.tracker.device, station->tracker);
    station->wheel = force_wheel_open(&desc->devices.wheel);
    station->board = board_open(&desc->devices.board);
    *out_station = station;
    return STATUS_OK;
}

enum status station_stop_motion(struct station *station, enum status earlier, struct why *why)
{
    struct why cause;
    if (!station || platform_close(g_steal_pointer(&station->platform), &cause) == STATUS_OK)
        return earlier;
    if (earlier == STATUS_OK)
        return why_failed(why, "%s", cause.text);
    log_line("%s", cause.text);
    return earlier;
}

void station_close(struct station *station)
{
    if (!station)
        return;
    station_stop_motion(station, STATUS_FAILED, NULL);
    board_close(station->board);
    force_wheel_close(station->wheel);
    gamepad_sensors_close(station->gamepad_sensors);
    tracker_close(station->tracker);
    serial_button_close(station->talk_button);
    joystick_stop();
    listener_close(station->listener);
    voice_close(station->voice);
    audio_close(station->audio);
    see_through_close(station->see_through);
    hud_free(station->hud);
    displays_free(station->displays);
    view_close(station->view);
    free(station);
}

void station_spell_keys(struct station *station)
{
    const struct keymap *keymap = &station->controls.keymap;
    struct spelled_keys *keys = &station->keys;
    text_copy(keys->talk, sizeof keys->talk, talk_source_name(&station->controls.talk.source));
    keymap_spell(keymap, "{menu}", keys->menu, sizeof keys->menu);
    const struct bridge_equipment *carried = &station->exercise->scenario.instruments;
    g_autofree char *briefing = g_strdup_printf(
        "Hold %s and speak: “Helm, bridge, right standard rudder.” Or press Enter and type it.\n"
        "Drag the mouse to look around. {binoculars} binoculars, {compass} compass, {card} course card, "
        "{chart} chart, %s%s{brief} this brief, {help} help, {menu} menu.",
        keys->talk, carried->radar ? "{radar} radar, " : "", carried->plotter ? "{plotter} plotter, " : "");
    keymap_spell(keymap, briefing, keys->briefing, sizeof keys->briefing);
    size_t row = 0;
    for (; station->help_source[row].action; row++) {
        g_assert(row < MAX_HELP_ROWS);
        keys->help[row] = station->help_source[row];
        if (keys->help[row].keys) {
            keymap_spell(keymap, keys->help[row].keys, keys->names[row], sizeof keys->names[row]);
            keys->help[row].keys = keys->names[row];
        }
    }
    keys->help[row] = (struct key_help){0};
}

static void set_scene(struct station *station, const struct exercise *exercise, const struct key_help *help)
{
    const struct scenario *scenario = &exercise->scenario;
    hud_free(station->hud);
    /* A simulated roll would shake the virtual things against a real picture. */
    const bool rolls = scenario->boat_motion && !station->see_through;
    view_set_world(
        station->view,
        &(struct view_world){
            .title = station->title,
            .harbor = exercise->harbor,
            .model_folder = exercise->harbor_folder.text[0] ? exercise->harbor_folder.text : NULL,
            .hull = exercise->boat.hull,
            .conditions = {exercise_start_utc_s(exercise), scenario->weather, rolls, scenario->true_sizes},
            .appearance = exercise->boat.model,
            .equipment = scenario->instruments,
        });
    displays_set_exercise(station->displays, exercise);
    station->help_source = help;
    station_spell_keys(station);
    terrain_prepare_bed(&exercise->harbor->terrain, CHART_PREPARATION_S);
    station->hud = hud_new(station->view, &(struct hud_desc){exercise->harbor, exercise_card(exercise),
                                                             station->title, station->keys.briefing,
                                                             station->keys.talk, station->keys.help});
    if (station->see_through)
        see_through_set_scene(station->see_through);
}

void station_set_exercise(struct station *station, const struct exercise *exercise,
                          const struct key_help *help)
{
    station->exercise = exercise;
    station->controls.look = station->desc.look;
    station->pace.speed = station->desc.speed;
    station->pace.paused = false;
    platform_set_ship(station->platform, &exercise->boat, &exercise->harbor->terrain,
                      exercise->scenario.boat_motion);
    station->cues = (struct cues){0};
    station->captions.count = 0;
    station->now_s = station->notice_until_s = 0.0;
    exercise_title(exercise, station->title, sizeof station->title);
    if (station->view)
        set_scene(station, exercise, help);
    struct vec2 *bells = NULL;
    size_t count = 0;
    for (size_t i = 0; i < exercise->harbor->navaid_count; i++)
        if (exercise->harbor->navaids[i].bell)
            ARRAY_PUSH(bells, count, exercise->harbor->navaids[i].position);
    audio_set_bells(station->audio, bells, count);
    free(bells);
}

bool station_has_window(const struct station *station)
{
    return !station->desc.view.offscreen;
}

static bool is_report(const struct event *event, enum report_kind kind)
{
    return strcmp(event->kind, report_kind_name(kind)) == 0;
}

void station_take_event(const struct event *event, void *context)
{
    struct station *station = context;
    captions_add(&station->captions, event, station->now_s);
    /* A horn has a caption, but it is sounded as a signal. */
    if (!audio_has_device(station->audio) || !event->text.text[0] || is_report(event, REPORT_HORN))
        return;
    if (is_report(event, REPORT_AGROUND) || is_report(event, REPORT_COLLISION))
        audio_grounding(station->audio);
    if (is_report(event, REPORT_COLLISION_ALARM) || is_report(event, REPORT_GENERAL_ALARM))
        audio_alarm(station->audio,
                    is_report(event, REPORT_COLLISION_ALARM) ? ALARM_COLLISION : ALARM_GENERAL);
    for (enum speaker speaker = 0; speaker < SPEAKER_COUNT; speaker++) {
        if (speaker != SPEAKER_OOD && strcmp(event->speaker, speaker_name(speaker)) == 0) {
            voice_say(station->voice, speaker, event->text.text, event->urgency);
            station->lines_awaited++;
        }
    }
}

void station_take_signal(const struct sound_signal *signal, void *context)
{
    const struct station *station = context;
    if (signal->ship_id == 0)
        audio_whistle(station->audio, signal->blasts);
    else
        audio_horn(station->audio, signal->position, signal->blasts, signal->length_ft);
}

void station_speak(struct station *station)
{
    for (struct spoken_line line; voice_poll(station->voice, &line);) {
        station->lines_awaited -= !line.continues;
        audio_say(station->audio, line.clip.samples, line.clip.count, CLIP_RATE_HZ, line.urgency);
        clip_free(&line.clip);
    }
}

void station_notify(struct station *station, const char *text, double seconds)
{
    why_set(&station->notice, "%s", text);
    station->notice.text[0] = (char)toupper((unsigned char)text[0]);
    station->notice_until_s = station->now_s + seconds;
}

void station_report_fault(struct station *station, const char *cause, const char *remedy)
{
    struct why line;
    why_set(&line, "%s%s", cause, remedy);
    log_line("%s", line.text);
    /* A headset's sound and microphone come and go together, and neither notice may hide the other. */
    const struct why earlier = station->notice;
    const bool together = station->notice_until_s > station->now_s + FAULT_NOTICE_S - TOGETHER_S;
    station_notify(station, line.text, FAULT_NOTICE_S);
    if (together)
        text_append(station->notice.text, sizeof station->notice.text, "\n%.*s",
                    (int)strcspn(earlier.text, "\n"), earlier.text);
}
