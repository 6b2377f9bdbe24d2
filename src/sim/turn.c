#include "ood/sim/turn.h"

#include "ood/sim/helm.h"

#define LONGEST_TURN_S 900
#define SETTLING_S 30

struct turn turn_sail(const struct boat *boat, double speed_kn, int turn_deg)
{
    struct motion motion = motion_steady((struct vec2){0.0, 0.0}, 0.0, speed_kn);
    struct helm helm = helm_start(&motion);
    struct reports unheard = {.count = 0};
    const struct order order = {.kind = ORDER_CONN,
                                .course = {COURSE_STEER, SIDE_NONE, angle_round(turn_deg)}};
    helm_hear(&helm, boat, &motion, &order, 0, 0.0, &unheard);
    int64_t tick = 0;
    for (int64_t settled = 0;
         tick < seconds_to_ticks(LONGEST_TURN_S) && settled < seconds_to_ticks(SETTLING_S); tick++) {
        unheard.count = 0;
        helm_step(&helm, boat, tick, &motion, &unheard);
        settled += helm.waiting_count == 0 && helm.steadied;
    }
    return (struct turn){motion.position, ticks_to_seconds(tick)};
}

double turn_lead_yd(const struct boat *boat, double speed_kn, double turn_deg)
{
    const int course_deg = angle_round(fabs(turn_deg));
    if (course_deg % 180 == 0)
        return 0.0;
    /* Follow her new track back to the old one. */
    const struct vec2 end = turn_sail(boat, speed_kn, course_deg).run_yd;
    return end.y - end.x / tan(angle_to_rad(course_deg));
}
