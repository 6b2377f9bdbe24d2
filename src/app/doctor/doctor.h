/* The checks of ood doctor. Each adds its findings. */
#pragma once

#include "station/station_file.h"

enum verdict {
    VERDICT_OK,
    VERDICT_NOTE, /* Worth knowing, but the station works */
    VERDICT_FAULT,
};

struct diagnosis {
    const char *check;
    enum verdict verdict;
    struct why detail;
    struct why remedy;                   /* Empty when there is nothing to mend */
    double rate_hz, jitter_deg, peak_db; /* NaN unless measured */
};

struct clinic {
    struct devices devices;
    double seconds; /* To listen and to watch the tracker */
    struct diagnosis *findings;
    size_t count;
};

/* The result lasts until the next is added. */
struct diagnosis *clinic_add(struct clinic *clinic, const char *check, enum verdict verdict,
                             const char *remedy, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

void check_graphics(struct clinic *clinic);
void check_headset(struct clinic *clinic);
void check_sound(struct clinic *clinic);
void check_microphone(struct clinic *clinic);
void check_ports(struct clinic *clinic);
void check_tracker(struct clinic *clinic);
void check_talk_button(struct clinic *clinic);
