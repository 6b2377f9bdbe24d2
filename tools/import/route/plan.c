#include "route/plan.h"

#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "ood/sim/turn.h"
#include "route/water.h"

#define STRAIGHT_ENOUGH_YD 10.0
#define LEAST_CENTERLINE_YD 80.0
#define SETTLING_YD 50.0
#define END_CLEARANCE_YD 10.0
#define MOST_SHORTCUT_YD 150.0

/* A changed leg keeps at least this much water on each side. */
#define ELBOW_ROOM_YD 20.0

#define LATERAL_REACH_YD 300.0

void plan_direction(struct import *import, const struct aids_read *aids)
{
    struct waypoints *route = &import->route;
    int right = 0, wrong = 0;
    for (size_t a = 0; a < aids->count; a++) {
        const struct aid *aid = &aids->items[a];
        for (size_t i = 0; i + 1 < route->count && aid->hand != HAND_NONE; i++) {
            const struct line_offset offset = line_offset_of(route_leg(route, i), aid->navaid.position);
            if (offset.along_yd >= 0.0 && offset.along_yd < line_length(route_leg(route, i)) &&
                fabs(offset.right_yd) < LATERAL_REACH_YD)
                ++*((offset.right_yd > 0.0) == (aid->hand == HAND_STARBOARD) ? &right : &wrong);
        }
    }
    if (wrong < 2 || wrong <= 2 * right)
        return;
    import_warn(import,
                "the red marks are to port, so the route was drawn outbound; inbound is the other way");
    for (size_t i = 0; i < route->count / 2; i++) {
        const struct waypoint first = route->points[i];
        route->points[i] = route->points[route->count - 1 - i];
        route->points[route->count - 1 - i] = first;
    }
}

double plan_turn_deg(const struct waypoints *route, size_t waypoint)
{
    if (waypoint == 0 || waypoint + 1 >= route->count)
        return 0.0;
    return angle_turn(line_bearing(route_leg(route, waypoint - 1)), line_bearing(route_leg(route, waypoint)));
}

/* The lead is a fixed run, and then the radius times the tangent of half the turn. */
double plan_radius_yd(const struct import *import)
{
    const double sharp_yd = turn_lead_yd(&import->boat, import->speed_kn, 90.0);
    const double gentle_yd = turn_lead_yd(&import->boat, import->speed_kn, 30.0);
    return (sharp_yd - gentle_yd) / (1.0 - tan(angle_to_rad(15.0)));
}

/* At the ends, her whole hull is inside the channel when she starts. */
double plan_setback_yd(const struct import *import, const struct waypoints *route, size_t waypoint)
{
    if (waypoint == 0 || waypoint + 1 == route->count)
        return import->boat.hull.length_ft / 6.0 + END_CLEARANCE_YD;
    const double turn_deg = fmin(fabs(plan_turn_deg(route, waypoint)), SHARPEST_TURN_DEG);
    return import->radius_yd * tan(angle_to_rad(turn_deg / 2.0)) + SETTLING_YD + turn_deg;
}

bool plan_crossing(struct line a, struct line b, struct vec2 *out_position)
{
    double distance_yd;
    if (!line_distance_to_cross(a.from, line_bearing(a), b.from, line_bearing(b), &distance_yd))
        return false;
    *out_position = vec2_advance(a.from, line_bearing(a), distance_yd);
    return true;
}

struct waypoints plan_copy(const struct waypoints *route)
{
    const struct waypoints copy = {memory_new(route->count, sizeof *route->points), route->count};
    memcpy(copy.points, route->points, route->count * sizeof *route->points);
    return copy;
}

void plan_remove(struct waypoints *route, size_t waypoint)
{
    route->count--;
    memmove(&route->points[waypoint], &route->points[waypoint + 1],
            (route->count - waypoint) * sizeof *route->points);
}

static bool is_clear(const struct import *import, struct line leg)
{
    if (line_length(leg) < 1.0 || water_examine(import, leg).obstacle != OBSTACLE_NONE)
        return false;
    for (int side = -1; side <= 1; side += 2) {
        const struct vec2 shift =
            vec2_scale(vec2_right(vec2_from_bearing(line_bearing(leg))), side * ELBOW_ROOM_YD);
        const enum obstacle obstacle =
            water_examine(import, (struct line){vec2_add(leg.from, shift), vec2_add(leg.to, shift)}).obstacle;
        if (obstacle != OBSTACLE_NONE && obstacle != OBSTACLE_OFF_CHART)
            return false;
    }
    return true;
}

bool plan_adopt(struct import *import, struct waypoints route, size_t first, size_t last)
{
    for (size_t leg = first > 0 ? first - 1 : 0; leg <= last && leg + 1 < route.count; leg++) {
        if (!is_clear(import, route_leg(&route, leg))) {
            free(route.points);
            return false;
        }
    }
    free(import->route.points);
    import->route = route;
    return true;
}

/* Douglas and Peucker's method. */
static void mark_corners(const struct waypoints *route, size_t first, size_t last, bool *keep)
{
    const struct line chord = {route->points[first].position, route->points[last].position};
    size_t farthest = first;
    double most_yd = STRAIGHT_ENOUGH_YD;
    for (size_t i = first + 1; i < last; i++) {
        const double off_yd =
            vec2_distance(route->points[i].position, line_nearest(chord, route->points[i].position));
        if (off_yd > most_yd) {
            most_yd = off_yd;
            farthest = i;
        }
    }
    keep[first] = keep[last] = true;
    if (farthest == first)
        return;
    mark_corners(route, first, farthest, keep);
    mark_corners(route, farthest, last, keep);
}

void plan_simplify(struct import *import)
{
    struct waypoints *route = &import->route;
    bool *keep = memory_new(route->count, sizeof *keep);
    mark_corners(route, 0, route->count - 1, keep);
    for (size_t i = route->count; i-- > 0;) {
        if (keep[i])
            continue;
        plan_remove(route, i);
        import_tally(import, "waypoints that make no turn");
    }
    free(keep);
}

/* Runs the legs on either side on to where they meet. */
static bool join_turns(struct import *import, size_t leg)
{
    const struct waypoints *route = &import->route;
    struct vec2 corner;
    if (leg == 0 || leg + 2 >= route->count ||
        !plan_crossing(route_leg(route, leg - 1), route_leg(route, leg + 1), &corner))
        return false;
    const double first_deg = plan_turn_deg(route, leg), second_deg = plan_turn_deg(route, leg + 1);
    if (first_deg * second_deg <= 0.0 || fabs(first_deg + second_deg) > SHARPEST_TURN_DEG)
        return false;
    struct waypoints changed = plan_copy(route);
    plan_remove(&changed, leg);
    changed.points[leg].position = corner;
    return plan_adopt(import, changed, leg, leg);
}

static bool drop_waypoint(struct import *import, size_t leg, size_t waypoint)
{
    const struct waypoints *route = &import->route;
    const bool at_end = waypoint == 0 || waypoint + 1 == route->count;
    if (route->count == 2)
        return false;
    if (!at_end) {
        const struct line shortcut = {route->points[waypoint - 1].position,
                                      route->points[waypoint + 1].position};
        const struct vec2 dropped = route->points[waypoint].position;
        if (route->points[waypoint == leg ? leg - 1 : waypoint].ranged ||
            vec2_distance(dropped, line_nearest(shortcut, dropped)) > MOST_SHORTCUT_YD)
            return false;
    }
    struct waypoints changed = plan_copy(route);
    plan_remove(&changed, waypoint);
    if (at_end)
        return plan_adopt(import, changed, changed.count, 0);
    changed.points[waypoint - 1].ranged = changed.points[waypoint - 1].fitted = false;
    return plan_adopt(import, changed, waypoint, waypoint - 1);
}

static double spare_length_yd(const struct import *import, size_t leg)
{
    const struct waypoints *route = &import->route;
    return line_length(route_leg(route, leg)) - plan_setback_yd(import, route, leg) -
           plan_setback_yd(import, route, leg + 1) - LEAST_CENTERLINE_YD;
}

static size_t most_cramped_leg(const struct import *import)
{
    size_t worst = 0;
    for (size_t leg = 1; leg + 1 < import->route.count; leg++)
        if (spare_length_yd(import, leg) < spare_length_yd(import, worst))
            worst = leg;
    return worst;
}

/* A first or last leg goes altogether, which moves no other. */
static bool ease(struct import *import, size_t leg)
{
    const struct waypoints *route = &import->route;
    const bool second_first = leg + 2 == route->count || (leg > 0 && fabs(plan_turn_deg(route, leg + 1)) <
                                                                         fabs(plan_turn_deg(route, leg)));
    return join_turns(import, leg) || drop_waypoint(import, leg, leg + second_first) ||
           drop_waypoint(import, leg, leg + !second_first);
}

enum status plan_turns(struct import *import, struct why *why)
{
    const struct waypoints *route = &import->route;
    for (;;) {
        for (size_t i = 1; i + 1 < route->count; i++)
            if (fabs(plan_turn_deg(route, i)) > SHARPEST_TURN_DEG)
                return why_bad_input(
                    why, "leg %d of the route starts with a turn of %.0f degrees at %s, and the most is %g",
                    route->points[i].number, fabs(plan_turn_deg(route, i)),
                    import_place(import, route->points[i].position).text, SHARPEST_TURN_DEG);
        const size_t leg = most_cramped_leg(import);
        const double spare_yd = spare_length_yd(import, leg), length_yd = line_length(route_leg(route, leg));
        const struct place_text place = import_place(import, route->points[leg].position);
        const int number = route_leg_number(route, leg);
        if (spare_yd >= 0.0)
            break;
        if (!ease(import, leg))
            return why_bad_input(
                why,
                "leg %d of the route, from %s, is %.0f yd long, and the boat needs %.0f there between turns",
                number, place.text, length_yd, length_yd - spare_yd);
        import_tally(import,
                     "legs too short for the boat between turns, which are joined to their neighbours");
    }
    if (route->count > CARD_MAX_LEGS)
        return why_bad_input(why, "the route has %zu legs, and the most is %d", route->count - 1,
                             CARD_MAX_LEGS - 1);
    return STATUS_OK;
}
