/* The state of the navigator and the tutor. Only the simulation changes it. */
#pragma once

#include "ood/base/random.h"
#include "ood/orders/report.h"
#include "ood/sim/pilot.h"

enum navigator_mode {
    NAVIGATOR_ABSENT,
    NAVIGATOR_ON_REQUEST,
    NAVIGATOR_TERSE,
    NAVIGATOR_FULL,
};

enum sounding_alarm {
    SOUNDING_GOOD,
    SOUNDING_YELLOW,
    SOUNDING_RED,
};

struct navigator {
    struct pilot pilot;
    struct random errors;
    struct vec2 fix_error_yd;
    int64_t fix_tick;
    int fix_lines_said;
    int calls_made; /* Of the count to this turn */
    enum sounding_alarm alarm;
    bool near_edge;
    int recommended_deg;
    int64_t recommended_tick; /* -1 before the first */
};

enum {
    TUTOR_REMARKS = REPORT_KIND_COUNT - REPORT_TUTOR_RANGE_AHEAD
};

struct tutor {
    struct pilot pilot;
    int64_t leg_tick; /* When the present leg was taken up */
    int64_t range_seen_tick, aid_seen_tick, astern_tick;
    int wheel_number;
    int64_t rudder_order_tick; /* Of one that has not been checked; else -1 */
    int64_t on_track_tick;
    double last_error_yd;
    int64_t spoke_tick;
    int64_t noticed_tick[TUTOR_REMARKS];
    int times_said[TUTOR_REMARKS];
};
