#include "ood/view/trail.h"

#include <stdbool.h>
#include <string.h>

#include "ood/base/units.h"

/* Further from where she should be than any turn or current could take her between two points. */
#define JUMP_YD 15.0
#define JUMP_DEG 12.0

static struct trail_point point_later(struct trail_point point, double later_s)
{
    point.time_s += later_s;
    point.position =
        vec2_advance(point.position, point.heading_deg, point.speed_kn * YARDS_PER_SECOND_PER_KNOT * later_s);
    return point;
}

static bool follows(const struct trail_point *last, const struct trail_point *next)
{
    const double later_s = next->time_s - last->time_s;
    return later_s >= 0 && fabs(angle_turn(last->heading_deg, next->heading_deg)) < JUMP_DEG &&
           vec2_distance(point_later(*last, later_s).position, next->position) < JUMP_YD;
}

void trail_add(struct trail *trail, double time_s, const struct motion *motion)
{
    const struct trail_point point = {time_s, motion->position, motion->heading_deg,
                                      motion->ahead_ft_s / FEET_PER_SECOND_PER_KNOT};
    if (trail->count == 0 || !follows(&trail->points[trail->count - 1], &point)) {
        for (trail->count = 0; trail->count < TRAIL_POINTS; trail->count++)
            trail->points[trail->count] =
                point_later(point, ((double)trail->count + 1 - TRAIL_POINTS) * TRAIL_STEP_S);
    } else if (time_s - trail->points[trail->count - 1].time_s > TRAIL_STEP_S - TICK_S / 2) {
        memmove(trail->points, trail->points + 1, (trail->count - 1) * sizeof point);
        trail->points[trail->count - 1] = point;
    }
}
