/* The devices that a run has. Any may be absent, and is then NULL. */
#pragma once

#include "display_options.h"
#include "ood/audio/audio.h"
#include "ood/speech/listener.h"
#include "ood/speech/voice.h"
#include "screen.h"
#include "station_file.h"

struct station_desc {
    struct display_options display;
    struct controls controls;
    bool paced; /* By the clock, rather than as fast as it will go */
    bool has_screen;
    bool has_sound;
    bool muted; /* All the work of sound, with no microphone or loudspeaker */
    const char *voices;
    struct devices devices;
};

struct station {
    struct screen *screen;
    struct listener *listener;
    struct voice *voice;
    struct audio *audio;
    struct tracker *tracker;
    struct serial_button *talk_button;
};

/* Only a screen that was asked for and cannot be had, or bad recordings, make it fail. Close it even then. */
enum status station_open(const struct station_desc *desc, const struct exercise *exercise,
                         const struct phrasebook *book, struct station *out_station, struct why *why);
void station_close(struct station *station);

/* Starts the crew's lines that are ready, and moves the ears. */
void station_play(struct station *station, const struct hull *hull, const struct moment *moment, bool talking,
                  bool paused);
