/* The helmsman: what he has been told, and what he does with the wheel and the engine order telegraph. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ood/orders/report.h"
#include "ood/sim/boat.h"

enum {
    REPORTS_PER_CALL = 24,
    HELM_MAX_WAITING = 16,
};

/* What the crew has to say after one order or one tick. */
struct reports {
    struct report items[REPORTS_PER_CALL];
    size_t count;
};

void reports_add(struct reports *reports, struct report report);

enum wheel_mode {
    WHEEL_RUDDER, /* Hold a rudder angle */
    WHEEL_COURSE, /* Come to a course and keep it */
    WHEEL_MEET,   /* Check the swing */
};

struct wheel_order {
    enum wheel_mode mode;
    double rudder_deg; /* The angle to hold; in the other modes, the most he may use */
    double course_deg;
    enum side way;      /* To turn towards the course; none is the short way */
    bool report_rudder; /* Whether he says when the rudder is over */
};

/* All that stands at one moment. The numbers tell a fresh order from one that merely still stands. */
struct standing_orders {
    struct wheel_order wheel;
    int wheel_number;
    struct engine_order engine;
    double speed_kn;
    int engine_number;
};

struct helm {
    struct standing_orders told;
    struct standing_orders before_last; /* For "belay that" */
    bool can_belay;
    int orders_given;

    /* Heard, and not yet acted on. */
    struct {
        struct standing_orders orders;
        int64_t due_tick;
    } waiting[HELM_MAX_WAITING];
    size_t waiting_count;

    struct standing_orders acting;
    bool steadied;
    double swung_deg; /* Since the wheel order now acting, right positive */
    double last_heading_deg;

    bool rudder_jammed;
    double jammed_deg;
    bool propulsion_lost;
};

/* Steering the boat's present heading, at her present speed. */
struct helm helm_start(const struct motion *motion);

/* Takes an order from ORDER_CONN to ORDER_MIND_HELM that ended at `ended_tick`, `age_s` ago. Returns
 * whether it changed what stands. */
bool helm_hear(struct helm *helm, const struct boat *boat, const struct motion *motion,
               const struct order *order, int64_t ended_tick, double age_s, struct reports *reports);

/* Works the wheel and the engines for one tick, and moves the boat. */
void helm_step(struct helm *helm, const struct boat *boat, int64_t tick, struct motion *motion,
               struct reports *reports);
