/* What a run file holds. docs/run-file.md gives the tables. */
#pragma once

#include "ood/base/pose.h"
#include "ood/orders/words.h"
#include "ood/sim/sim.h"

enum {
    RUN_FORMAT_VERSION = 1,
    TICKS_BETWEEN_SAMPLES = 5,
};

#define RUN_SUFFIX ".ood"

struct sample {
    struct snapshot boat;
    struct head_pose head;
    enum view_mode view;
};

enum input_source {
    SOURCE_VOICE,
    SOURCE_TYPED,
    SOURCE_KEY,
    SOURCE_SCRIPT,
    SOURCE_AUTOPILOT,
};

/* "voice", "typed", "key", "script", "autopilot", then NULL. */
extern const char *const input_source_names[];

/* An order, as it reached the simulation. */
struct input {
    int64_t tick;
    int64_t ended_tick; /* Earlier than `tick` by the time that recognition took */
    enum input_source source;
    struct sentence words; /* From order_words */
};

/* The kind of an order for an aid, and of its acknowledgement. */
#define EVENT_AID "aid"

/* Something said. */
struct event {
    int64_t tick;
    char kind[32]; /* "order", "refused", EVENT_AID, or a report's kind */
    char speaker[16];
    struct sentence text;
};

/* What the recognizer made of one press of the key. */
struct heard {
    int64_t tick;
    struct sentence words;
    bool accepted;
    char reason[128];
    double delay_s;
};

/* What tells one run from another. */
struct run_labels {
    char scenario[128];
    char trainee[128];
    int trial;
    char condition[128];
    char started_utc[32];
    char program_version[32];
    enum outcome outcome; /* Under way, if the program never finished the file */
};

/* "unfinished", "completed", "stopped", then NULL. */
extern const char *const outcome_names[];
