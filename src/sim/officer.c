#include "officer_parts.h"
#include "parts.h"

#define SECONDS_TO_SPEAK 2.0
#define SECONDS_TO_OBEY 3.0
#define SECONDS_BETWEEN_CORRECTIONS 15.0
#define ON_THE_RANGE_YD 4.0
#define NO_CORRECTION_BEFORE_TURN_YD 120.0
#define STOPPED_KN 0.3
#define STEADY_ENOUGH_DEG 1.5
#define FULL_RUDDER_BEYOND_DEG 15.0

/* Without a range he judges by the buoys, which is only good for seeing that she is well off. */
#define BY_EYE_WITHIN_YD 12.0

const char *const officer_style_names[] = {
    "able", "ignores-current", "ignores-traffic", "ignores-casualties", "obeys-navigator", NULL};

struct officer officer_start(const struct sim *sim)
{
    return (struct officer){.pilot = {.leg = sim_leg(sim)},
                            .jumps = sim->jumps,
                            .course_deg = angle_round(sim->motion.heading_deg),
                            .spoke_tick = INT32_MIN,
                            .steered_tick = INT32_MIN,
                            .obeyed_tick = -1,
                            .rescue_tick = -1};
}

/* By the card where that holds and she is on track. Otherwise he works the turn out. */
static double distance_to_turn_yd(struct officer *officer, const struct sim *sim,
                                  const struct reckoning *reckoning)
{
    const struct leg *leg = &reckoning->card->legs[officer->pilot.leg];
    double distance_yd;
    if (pilot_card_holds(&officer->pilot, reckoning, sim->setup.shallow_water) &&
        fabs(pilot_right_of_track_yd(&officer->pilot, reckoning)) < BY_EYE_WITHIN_YD &&
        line_distance_to_cross(sim_bridge(sim), leg->course_deg, leg->turning_aid->position,
                               leg->turn_bearing_deg, &distance_yd))
        return distance_yd;
    return pilot_to_turn_yd(&officer->pilot, reckoning);
}

static bool correct(const struct officer *officer, const struct sim *sim, const struct reckoning *reckoning,
                    struct order *out_order)
{
    const bool swinging = officer->course_deg >= 0 &&
                          fabs(angle_turn(sim->motion.heading_deg, officer->course_deg)) > STEADY_ENOUGH_DEG;
    if (swinging || sim_seconds_since(sim, officer->steered_tick) < SECONDS_BETWEEN_CORRECTIONS)
        return false;
    const struct pilot *pilot = &officer->pilot;
    const bool correcting = officer->course_deg != angle_round(pilot_heading_deg(reckoning, pilot->leg));
    const double near_enough_yd =
        (reckoning->card->legs[pilot->leg].range ? ON_THE_RANGE_YD : BY_EYE_WITHIN_YD) /
        (correcting ? 4.0 : 1.0);
    *out_order = order_to_steer(pilot_course_deg(pilot, reckoning, near_enough_yd));
    const double turn_deg = angle_turn(sim->motion.heading_deg, out_order->course.degrees);
    if (fabs(turn_deg) > FULL_RUDDER_BEYOND_DEG) {
        out_order->rudder =
            (struct rudder_order){RUDDER_SET, turn_deg > 0.0 ? SIDE_RIGHT : SIDE_LEFT, RUDDER_FULL_DEG};
        out_order->course.verb = COURSE_STEADY_ON;
    }
    return out_order->course.degrees != officer->course_deg;
}

static bool keep_speed(const struct officer *officer, const struct sim *sim, bool must_slow,
                       struct order *out_order)
{
    const double told_kn = sim->helm.told.speed_kn;
    const bool resumes = !must_slow && !sim->helm.propulsion_lost && told_kn <= 0.0;
    const enum bell slow_bell = motion_speed_kn(&sim->motion) > STOPPED_KN ? BELL_BACK_FULL : BELL_STOP;
    const bool slows = must_slow && told_kn != sim->setup.boat->bell_kn[slow_bell];
    if (sim_seconds_since(sim, officer->spoke_tick) < (slows ? SECONDS_TO_SPEAK : 2.0 * SECONDS_TO_SPEAK) ||
        (!resumes && !slows))
        return false;

    *out_order = order_to_ring(slows ? slow_bell : BELL_AHEAD_STANDARD);
    return true;
}

static bool pilot(struct officer *officer, const struct sim *sim, struct order *out_order)
{
    const struct traffic_plan *traffic = &officer->traffic;
    struct reckoning reckoning = sim_reckoning(sim);
    reckoning.keep_right_yd = traffic->keep_right_yd;
    if (officer->style == OFFICER_IGNORES_CURRENT)
        reckoning.set_yd_s = reckoning.set_ahead_yd_s = (struct vec2){0.0, 0.0};
    const double to_turn_yd = distance_to_turn_yd(officer, sim, &reckoning);
    if (to_turn_yd <= 0.0) {
        *out_order = order_to_steer(pilot_take_next_leg(&officer->pilot, &reckoning));
        return true;
    }
    if (keep_speed(officer, sim, traffic->must_slow, out_order))
        return true;
    if (traffic->whistles_to_propose > 0 &&
        sim_seconds_since(sim, officer->spoke_tick) > 3.0 * SECONDS_TO_SPEAK) {
        *out_order = (struct order){.kind = ORDER_RADIO, .number = traffic->whistles_to_propose};
        return true;
    }
    return (to_turn_yd > NO_CORRECTION_BEFORE_TURN_YD || officer->course_deg < 0) &&
           correct(officer, sim, &reckoning, out_order);
}

static bool obey(struct officer *officer, const struct sim *sim, struct order *out_order)
{
    const struct navigator *navigator = &sim->navigator;
    if (navigator->recommended_tick <= officer->obeyed_tick ||
        sim_seconds_since(sim, navigator->recommended_tick) < SECONDS_TO_OBEY)
        return keep_speed(officer, sim, false, out_order);
    officer->obeyed_tick = navigator->recommended_tick;
    *out_order = order_to_steer(navigator->recommended_deg);
    return navigator->recommended_deg != officer->course_deg;
}

static bool decide(struct officer *officer, const struct sim *sim, struct order *out_order)
{
    if (officer->style == OFFICER_OBEYS_NAVIGATOR)
        return obey(officer, sim, out_order);
    const enum duty duty = officer->style == OFFICER_IGNORES_CASUALTIES
                               ? DUTY_NONE
                               : officer_meet_casualties(officer, sim, out_order);
    if (duty != DUTY_NONE || officer->pilot.leg < 0)
        return duty == DUTY_ORDER;
    if (officer->style != OFFICER_IGNORES_TRAFFIC && sim->tick % TICKS_PER_SECOND == 0)
        officer->traffic = officer_plan_for_traffic(sim);
    return pilot(officer, sim, out_order);
}

bool officer_conn(struct officer *officer, const struct sim *sim, struct order *out_order)
{
    if (officer->jumps != sim->jumps) {
        const enum officer_style style = officer->style;
        *officer = officer_start(sim);
        officer->style = style;
    }
    if (sim->aground || sim->tick % TICKS_BETWEEN_SAMPLES != 0 || !decide(officer, sim, out_order))
        return false;
    officer->spoke_tick = sim->tick;
    const enum course_verb verb = out_order->course.verb;
    if (verb != COURSE_NONE || out_order->rudder.verb != RUDDER_NONE) {
        officer->course_deg =
            verb == COURSE_STEER || verb == COURSE_STEADY_ON ? out_order->course.degrees : -1;
        officer->steered_tick = verb == COURSE_STEADY_AS_SHE_GOES ? officer->steered_tick : sim->tick;
    }
    return true;
}
