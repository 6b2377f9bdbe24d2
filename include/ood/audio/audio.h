/* What the officer hears: the sea, bell buoys placed by head pose, and the crew. OpenAL Soft mixes it on a
 * thread of its own. Call these from one thread; all but audio_open take NULL and then do nothing. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "ood/base/pose.h"
#include "ood/base/status.h"
#include "ood/base/vec2.h"
#include "ood/orders/words.h"

enum {
    AUDIO_RATE_HZ = 48000
};

struct audio_desc {
    const struct vec2 *bells; /* Copied. Only the nearest few are heard at once */
    size_t bell_count;
    bool loopback; /* No device: sound comes out of audio_render, and time passes only there */
};

struct audio_scene {
    struct vec2 position; /* Of the bridge */
    double heading_deg;
    struct head_pose head;
    double speed_kn;
    bool talking; /* The officer is: the crew falls quiet and the sea drops */
    bool paused;
};

struct audio;

/* With no device it fails, prints nothing and gives NULL. */
enum status audio_open(const struct audio_desc *desc, struct audio **out_audio, struct why *why);
void audio_close(struct audio *audio);

/* Call every frame, after any audio_say: lines start here. */
void audio_update(struct audio *audio, const struct audio_scene *scene);

/* Copies a mono line into the crew's queue. The most urgent goes first, an answer or an alarm cuts a lesser
 * line short, and a line that has waited too long is dropped. */
void audio_say(struct audio *audio, const int16_t *samples, size_t count, int rate_hz, enum urgency urgency);

/* A line is being spoken or is waiting. */
bool audio_crew_busy(const struct audio *audio);

/* The hull on the bottom. */
void audio_crunch(struct audio *audio);

/* The boat's whistle: that many short blasts, or WHISTLE_PROLONGED. It replaces a signal under way. */
void audio_whistle(struct audio *audio, int blasts);

/* Another vessel's signal, given as for the whistle and heard from where she is. Three can sound at once. */
void audio_horn(struct audio *audio, struct vec2 position, int signal, double length_ft);

/* In loopback only: mixes the next frames, each a left and a right sample. */
void audio_render(struct audio *audio, float *out_frames, size_t frame_count);
