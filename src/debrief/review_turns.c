/* Which order began each turn, and how early or late it came. */
#include "ood/base/units.h"
#include "ood/sim/pilot.h"
#include "review_parts.h"

#define CARD_SPEED_SLACK_KN 1.5
#define LEAST_TURN_RUDDER_DEG 5
#define MOST_OVERSHOOT_DEG 25.0
#define SEARCH_YD 700.0
#define JUMP_YD 20.0
#define SAME_COURSE_DEG 1.0
#define STILL_WATER_KN 0.1

static struct reckoning reckon(const struct run *run, const struct snapshot *boat)
{
    return (struct reckoning){.boat = &run->exercise->boat,
                              .card = exercise_card(run->exercise),
                              .position = boat->position,
                              .speed_kn = boat->speed_kn,
                              .set_yd_s = vec2_scale(vec2_from_bearing(boat->water.set_deg),
                                                     boat->water.drift_kn * YARDS_PER_SECOND_PER_KNOT)};
}

static bool card_holds(const struct run *run, const struct leg *leg, const struct snapshot *boat)
{
    return leg->turning_aid && is_in_sight(run, boat, leg->turning_aid) &&
           boat->water.drift_kn < STILL_WATER_KN &&
           fabs(boat->speed_kn - run->exercise->boat.bell_kn[BELL_AHEAD_STANDARD]) < CARD_SPEED_SLACK_KN;
}

/* Against the card's bearing where that holds, and otherwise against the navigator's arithmetic. */
static struct turn_review time_order(const struct run *run, const struct leg_review *reviewed,
                                     const struct snapshot *boat, double time_s)
{
    const struct leg *leg = reviewed->leg;
    const struct reckoning reckoning = reckon(run, boat);
    const struct vec2 eye = hull_bridge(&run->exercise->boat.hull, boat->position, boat->heading_deg);
    struct pilot pilot = {.leg = reviewed->index};
    double to_go_yd = 0.0;
    const bool by_card =
        card_holds(run, leg, boat) && line_distance_to_cross(eye, leg->course_deg, leg->turning_aid->position,
                                                             leg->turn_bearing_deg, &to_go_yd);
    if (!by_card)
        to_go_yd = pilot_to_turn_yd(&pilot, &reckoning);
    return (struct turn_review){.reached = true,
                                .ordered = true,
                                .by_card = by_card,
                                .time_s = time_s,
                                .late_yd = -to_go_yd,
                                .late_s = -to_go_yd / pilot_speed_made_good_yd_s(&pilot, &reckoning),
                                .aid_bearing_deg =
                                    leg->turning_aid ? vec2_bearing(eye, leg->turning_aid->position) : NAN};
}

/* The headings that make good this leg and the next. */
struct swing {
    double from_deg, to_deg;
};

static bool has_course(const struct order *order)
{
    return order->course.verb == COURSE_STEER || order->course.verb == COURSE_STEADY_ON;
}

static bool turns_towards(const struct order *order, struct swing swing)
{
    const double turn_deg = angle_turn(swing.from_deg, swing.to_deg);
    if (has_course(order)) {
        const double ordered_deg =
            copysign(1.0, turn_deg) * angle_turn(swing.from_deg, order->course.degrees);
        return ordered_deg >= fabs(turn_deg) / 2.0 && ordered_deg <= fabs(turn_deg) + MOST_OVERSHOOT_DEG;
    }
    return order->rudder.verb == RUDDER_SET && order->rudder.degrees >= LEAST_TURN_RUDDER_DEG &&
           order->rudder.side * turn_deg > 0.0;
}

/* "Right standard rudder ... steady course 303" is one turn, begun by the first. But the card's own course,
 * after some other, is a turn that follows a correction. */
static bool begins_turn(struct wheel_calls calls, size_t index, struct swing swing)
{
    const struct order *order = &calls.items[index].order;
    if (!turns_towards(order, swing))
        return false;
    if (index == 0 || !turns_towards(&calls.items[index - 1].order, swing))
        return true;
    const struct order *before = &calls.items[index - 1].order;
    return has_course(order) && fabs(angle_turn(order->course.degrees, swing.to_deg)) < SAME_COURSE_DEG &&
           has_course(before) && fabs(angle_turn(before->course.degrees, swing.to_deg)) >= SAME_COURSE_DEG;
}

/* Of the orders near the turn that could have begun it, the one nearest to its time. */
static struct turn_review find_order(const struct run *run, const struct leg_review *reviewed,
                                     struct wheel_calls calls, double after_s)
{
    const struct leg *leg = reviewed->leg;
    const struct vec2 corner = vec2_mix(leg->centerline.to, leg[1].centerline.from, 0.5);
    const double reach_yd = SEARCH_YD + vec2_distance(corner, leg->centerline.to);
    struct turn_review best = {.aid_bearing_deg = NAN};
    for (size_t i = 0; i < calls.count; i++) {
        const double time_s = calls.items[i].time_s;
        const struct snapshot boat = run_sample_at(run, time_s).boat;
        if (time_s <= after_s || vec2_distance(boat.position, corner) > reach_yd)
            continue;
        const struct reckoning reckoning = reckon(run, &boat);
        if (!begins_turn(calls, i,
                         (struct swing){pilot_heading_deg(&reckoning, reviewed->index),
                                        pilot_heading_deg(&reckoning, reviewed->index + 1)}))
            continue;
        const struct turn_review turn = time_order(run, reviewed, &boat, time_s);
        if (!best.ordered || fabs(turn.late_yd) < fabs(best.late_yd))
            best = turn;
    }
    return best;
}

/* With no order, the turn was missed if she sailed on past the start of the next leg. */
static struct turn_review find_miss(const struct run *run, const struct leg_review *reviewed)
{
    const struct leg *leg = reviewed->leg;
    struct turn_review miss = {.aid_bearing_deg = NAN};
    for (size_t i = reviewed->first_sample; i < run->sample_count && !miss.reached; i++) {
        const struct snapshot *boat = &run->samples[i].boat;
        if (i > reviewed->first_sample &&
            vec2_distance(boat->position, run->samples[i - 1].boat.position) > JUMP_YD &&
            !run->samples[i - 1].boat.aground)
            break; /* The instructor moved her */
        if (line_offset_of(leg->centerline, boat->position).along_yd < line_length(leg->centerline))
            miss.time_s = sample_time_s(run, i);
        else
            miss.reached = boat->aground || !boat->fix.in_channel ||
                           line_offset_of(leg[1].centerline, boat->position).along_yd > 0.0;
    }
    miss.by_card = card_holds(run, leg, &run->samples[reviewed->last_sample].boat);
    return miss;
}

void review_turns(struct review *review, struct wheel_calls calls)
{
    const struct card *card = exercise_card(review->run->exercise);
    double after_s = -1.0;
    for (size_t i = 0; i < review->leg_count; i++) {
        struct leg_review *leg = &review->legs[i];
        const bool is_last = (size_t)leg->index + 1 == card->leg_count ||
                             leg->leg->course_deg == review->run->exercise->scenario.finish_leg_deg;
        if (is_last || leg->leg->course_deg == leg->leg[1].course_deg)
            continue;
        leg->turn = find_order(review->run, leg, calls, after_s);
        if (leg->turn.ordered)
            after_s = leg->turn.time_s;
        else
            leg->turn = find_miss(review->run, leg);
    }
}
