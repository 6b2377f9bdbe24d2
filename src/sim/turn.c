#include "ood/sim/turn.h"

#include "ood/sim/helm.h"

#define LEAST_TURN_DEG 0.5
#define LONGEST_TURN_S 900
#define SETTLING_S 30

double turn_lead_yd(const struct boat *boat, double speed_kn, double turn_deg)
{
    const int course_deg = angle_round(fabs(turn_deg));
    if (fabs(turn_deg) < LEAST_TURN_DEG || course_deg == 180)
        return 0.0;
    struct motion motion = motion_steady((struct vec2){0.0, 0.0}, 0.0, speed_kn);
    struct helm helm = helm_start(&motion);
    const struct order order = {.kind = ORDER_CONN, .course = {COURSE_STEER, SIDE_NONE, course_deg}};
    helm_hear(&helm, boat, &motion, &order, 0, 0.0, &(struct reports){0});
    int64_t settled_ticks = 0;
    for (int64_t tick = 0;
         tick < seconds_to_ticks(LONGEST_TURN_S) && settled_ticks < seconds_to_ticks(SETTLING_S); tick++) {
        helm_step(&helm, boat, tick, &motion, &(struct reports){0});
        settled_ticks += helm.waiting_count == 0 && helm.steadied;
    }
    /* She set out north from the origin: follow her new track back to the old one. */
    return motion.position.y - motion.position.x / tan(angle_to_rad(course_deg));
}
