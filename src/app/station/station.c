#include "station.h"

#include <stdlib.h>

#include "ood/base/log.h"
#include "ood/base/memory.h"

static struct audio *open_audio(const struct harbor *harbor, bool muted)
{
    struct vec2 *bells = NULL;
    size_t count = 0;
    for (size_t i = 0; i < harbor->navaid_count; i++)
        if (harbor->navaids[i].bell)
            ARRAY_PUSH(bells, count, harbor->navaids[i].position);
    struct audio *audio = NULL;
    struct why why;
    if (audio_open(&(struct audio_desc){.bells = bells, .bell_count = count, .loopback = muted}, &audio,
                   &why) != STATUS_OK)
        log_line("%s; the crew's words are in the captions", why.text);
    free(bells);
    return audio;
}

static struct listener *open_listener(const struct station_desc *desc, const char *trainee,
                                      const struct phrasebook *book)
{
    struct calibration calibration;
    struct why why;
    if (calibration_load(trainee, &calibration, &why) != STATUS_OK)
        log_line("%s", why.text);
    return listener_open(
        &(struct listener_desc){.book = book,
                                .use_microphone = !desc->muted,
                                .device = desc->devices.microphone[0] ? desc->devices.microphone : NULL,
                                .hands_free = desc->devices.hands_free,
                                .calibration = &calibration});
}

/* Only a serial button is a device of its own. */
static struct serial_button *open_talk_source(const struct station_desc *desc)
{
    const struct talk_source *talk = &desc->devices.talk;
    struct why why;
    if (talk->kind == TALK_JOYSTICK && talk_start_joysticks(talk->button, &why) != STATUS_OK)
        log_line("%s; hold Space to talk", why.text);
    else if (talk->kind == TALK_TRACKER && !desc->devices.tracker.device.given)
        log_line("there is no tracker to take a switch from; hold Space to talk");
    else if (talk->kind == TALK_HEADSET && desc->display.view.display.mode != DISPLAY_OPENXR)
        log_line("a controller needs --display openxr; hold Space to talk");
    return talk->kind == TALK_SERIAL ? serial_button_open(talk->port.text, talk->line) : NULL;
}

enum status station_open(const struct station_desc *desc, const struct exercise *exercise,
                         const struct phrasebook *book, struct station *out_station, struct why *why)
{
    *out_station = (struct station){0};
    if (desc->has_sound)
        TRY(voice_open(desc->voices, &out_station->voice, why));
    if (desc->has_screen)
        TRY(screen_open(desc->display.view, exercise, &desc->controls, &out_station->screen, why));
    if (desc->has_sound)
        out_station->talk_button = open_talk_source(desc);
    /* Before the microphone, whose thread silences standard error for a moment. */
    if (desc->has_sound)
        out_station->audio = open_audio(exercise->harbor, desc->muted);
    if (desc->has_sound && desc->controls.set == CONTROLS_CONN)
        out_station->listener = open_listener(desc, exercise->scenario.trainee, book);
    if (desc->devices.tracker.device.given)
        out_station->tracker = tracker_open(&desc->devices.tracker);
    return STATUS_OK;
}

void station_close(struct station *station)
{
    tracker_close(station->tracker);
    serial_button_close(station->talk_button);
    talk_stop_joysticks();
    if (station->listener)
        listener_close(station->listener);
    if (station->voice)
        voice_close(station->voice);
    audio_close(station->audio);
    screen_close(station->screen);
    *station = (struct station){0};
}

void station_play(struct station *station, const struct hull *hull, const struct moment *moment, bool talking,
                  bool paused)
{
    struct spoken_line line;
    while (station->voice && voice_poll(station->voice, &line)) {
        audio_say(station->audio, line.clip.samples, line.clip.count, CLIP_RATE_HZ, line.urgency);
        clip_free(&line.clip);
    }
    const struct motion *motion = &moment->motion;
    audio_update(station->audio,
                 &(struct audio_scene){.position = hull_bridge(hull, motion->position, motion->heading_deg),
                                       .heading_deg = motion->heading_deg,
                                       .head = moment->head,
                                       .speed_kn = motion_speed_kn(motion),
                                       .talking = talking,
                                       .paused = paused});
}
