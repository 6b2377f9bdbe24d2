/* The simulation. It has no clock, I/O, threads or globals: the same orders at the same ticks give the same
 * run. A struct sim can be copied, to look ahead or to go back. */
#pragma once

#include "ood/sim/aids.h"
#include "ood/sim/helm.h"
#include "ood/sim/score.h"

/* How long she sits on the bottom before the tow. */
#define AGROUND_S 4.0

/* The same everywhere, for the whole run. */
struct water {
    double tide_ft; /* Above chart datum */
    double set_deg; /* Where the current flows to */
    double drift_kn;
};

/* The harbor and boat are borrowed. */
struct sim_setup {
    const struct harbor *harbor;
    const struct boat *boat;
    enum direction direction;
    struct motion start;
    struct water water;
    int64_t last_tick;
};

enum outcome {
    OUTCOME_UNDER_WAY,
    OUTCOME_COMPLETED,
    OUTCOME_STOPPED,
};

struct sim {
    struct sim_setup setup;
    int64_t tick;
    enum outcome outcome;
    struct motion motion;
    struct helm helm;
    struct aids aids;
    struct order last_order; /* The last that the helm carried out; not understood before the first */
    bool aground;
    int64_t grounded_tick;
    struct vec2 last_in_channel;
};

/* The state at one tick, as the run file keeps it and as a frame shows it. */
struct snapshot {
    int64_t tick;
    struct vec2 position;
    double heading_deg;
    double speed_kn;
    double rudder_deg;
    double depth_ft; /* Under her centre */
    bool aground;
    struct fix fix;
};

bool sim_is_afloat(const struct sim_setup *setup, const struct motion *motion);

struct sim sim_start(const struct sim_setup *setup);
const struct card *sim_card(const struct sim *sim);

/* Gives an order now. It may have ended earlier, since recognition takes time: the crew's delay counts from
 * `ended_tick`. */
struct reports sim_order(struct sim *sim, const struct order *order, int64_t ended_tick);

/* Advances one tick. The outcome must still be under way. */
struct reports sim_step(struct sim *sim);

struct snapshot sim_snapshot(const struct sim *sim);

/* For drawing between two ticks. A tow is a jump, and is not blended. */
struct snapshot snapshot_mix(const struct snapshot *from, const struct snapshot *to, double part);
