#include "ood/sim/officer.h"

#include "ood/base/scalar.h"
#include "ood/sim/pilotage.h"
#include "ood/sim/turn.h"

#define CARD_SPEED_SLACK_KN 1.5
#define LEAST_TURN_SPEED_KN 2.0

#define SECONDS_BETWEEN_ORDERS 15.0
#define ON_THE_RANGE_YD 4.0
#define YARDS_PER_DEGREE_OF_CORRECTION 6.0
#define MOST_CORRECTION_DEG 10.0
#define NO_CORRECTION_BEFORE_TURN_YD 120.0
#define STEADY_ENOUGH_DEG 1.5

/* Without a range he judges by the buoys, which is only good for seeing that she is well off. */
#define BY_EYE_WITHIN_YD 12.0

struct officer officer_start(const struct sim *sim)
{
    const int segment = sim_snapshot(sim).fix.segment;
    return (struct officer){.leg = pilotage_leg(sim_card(sim), segment), .lead_speed_kn = NAN};
}

/* How far a point has to go, on a heading, to reach a line through `mark`; if that is parallel, to come
 * abeam. */
static double distance_to_line_yd(struct vec2 from, double heading_deg, struct vec2 mark, double line_deg)
{
    double distance_yd = vec2_dot(vec2_sub(mark, from), vec2_from_bearing(heading_deg));
    line_distance_to_cross(from, heading_deg, mark, line_deg, &distance_yd);
    return distance_yd;
}

/* The card's bearings hold at standard speed. At another, or with no aid, he works the turn out. */
static double distance_to_turn_yd(struct officer *officer, const struct sim *sim)
{
    const struct card *card = sim_card(sim);
    if ((size_t)officer->leg + 1 == card->leg_count)
        return INFINITY;
    const struct leg *leg = &card->legs[officer->leg];
    const struct leg *next = leg + 1;
    const struct boat *boat = sim->setup.boat;
    const struct motion *motion = &sim->motion;
    const double speed_kn = fmax(motion_speed_kn(motion), LEAST_TURN_SPEED_KN);
    if (leg->turning_aid && fabs(speed_kn - boat->bell_kn[BELL_AHEAD_STANDARD]) < CARD_SPEED_SLACK_KN)
        return distance_to_line_yd(hull_bridge(&boat->hull, motion->position, motion->heading_deg),
                                   leg->course_deg, leg->turning_aid->position, leg->turn_bearing_deg);
    if (round(speed_kn) != officer->lead_speed_kn) {
        officer->lead_speed_kn = round(speed_kn);
        officer->lead_yd =
            turn_lead_yd(boat, officer->lead_speed_kn, angle_turn(leg->course_deg, next->course_deg));
    }
    return distance_to_line_yd(motion->position, leg->course_deg, next->centerline.from,
                               line_bearing(next->centerline)) -
           officer->lead_yd;
}

static int course_to_regain_track(const struct leg *leg, const struct sim *sim)
{
    const struct vec2 bridge =
        hull_bridge(&sim->setup.boat->hull, sim->motion.position, sim->motion.heading_deg);
    struct line track = leg->centerline;
    if (leg->range && vec2_distance(leg->range->front->position, leg->range->rear->position) > 0.0) {
        const struct vec2 front = leg->range->front->position;
        const struct vec2 rear = leg->range->rear->position;
        track = leg->range_side == RANGE_AHEAD ? (struct line){front, rear} : (struct line){rear, front};
    }
    const double right_yd = line_offset_of(track, bridge).right_yd;
    const bool correcting = angle_round(sim->helm.told.wheel.course_deg) != leg->course_deg;
    const double near_enough_yd =
        (leg->range ? ON_THE_RANGE_YD : BY_EYE_WITHIN_YD) / (correcting ? 4.0 : 1.0);
    if (fabs(right_yd) < near_enough_yd)
        return leg->course_deg;
    const double correction_deg =
        scalar_clamp(round(fabs(right_yd) / YARDS_PER_DEGREE_OF_CORRECTION), 1.0, MOST_CORRECTION_DEG);
    return angle_round(leg->course_deg - copysign(correction_deg, right_yd));
}

static bool give(struct officer *officer, const struct sim *sim, struct order order, struct order *out_order)
{
    officer->quiet_until_tick = sim->tick + seconds_to_ticks(SECONDS_BETWEEN_ORDERS);
    *out_order = order;
    return true;
}

static struct order steer(int course_deg)
{
    return (struct order){.kind = ORDER_CONN, .course = {COURSE_STEER, SIDE_NONE, course_deg}};
}

bool officer_conn(struct officer *officer, const struct sim *sim, struct order *out_order)
{
    if (officer->was_aground && !sim->aground)
        *officer = officer_start(sim);
    officer->was_aground = sim->aground;
    if (sim->aground || officer->leg < 0)
        return false;
    const struct leg *leg = &sim_card(sim)->legs[officer->leg];
    const double to_turn_yd = distance_to_turn_yd(officer, sim);
    if (to_turn_yd <= 0.0) {
        officer->leg++;
        officer->lead_speed_kn = NAN;
        return give(officer, sim, steer(leg[1].course_deg), out_order);
    }
    if (sim->tick < officer->quiet_until_tick)
        return false;
    const struct standing_orders *told = &sim->helm.told;
    if (told->speed_kn <= 0.0)
        return give(officer, sim,
                    (struct order){.kind = ORDER_CONN, .engine = {ENGINE_BELL, BELL_AHEAD_STANDARD, 0}},
                    out_order);
    const bool on_course = told->wheel.mode == WHEEL_COURSE;
    const bool swinging =
        fabs(angle_turn(sim->motion.heading_deg, told->wheel.course_deg)) > STEADY_ENOUGH_DEG;
    if (on_course && (swinging || to_turn_yd < NO_CORRECTION_BEFORE_TURN_YD))
        return false;
    const int course_deg = course_to_regain_track(leg, sim);
    if (on_course && course_deg == angle_round(told->wheel.course_deg))
        return false;
    return give(officer, sim, steer(course_deg), out_order);
}
