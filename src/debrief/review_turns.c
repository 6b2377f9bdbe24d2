/* Which order began each turn, and how early or late it came. */
#include "ood/base/units.h"
#include "ood/sim/turn.h"
#include "review_parts.h"

#define CARD_SPEED_SLACK_KN 1.5
#define LEAST_SPEED_KN 2.0
#define LEAST_TURN_RUDDER_DEG 5
#define MOST_OVERSHOOT_DEG 25.0
#define SEARCH_YD 700.0
#define JUMP_YD 20.0

/* How far past the place to order the next course she is: by the card's bearing, which holds at standard
 * speed, or else by sailing the turn at her own. */
static double past_turn_yd(const struct run *run, const struct leg *leg, const struct snapshot *boat)
{
    const struct boat *type = &run->exercise->boat;
    const struct leg *next = leg + 1;
    const double speed_kn = fmax(boat->speed_kn, LEAST_SPEED_KN);
    double to_go_yd = 0.0;
    if (leg->turning_aid && fabs(speed_kn - type->bell_kn[BELL_AHEAD_STANDARD]) < CARD_SPEED_SLACK_KN &&
        line_distance_to_cross(hull_bridge(&type->hull, boat->position, boat->heading_deg), leg->course_deg,
                               leg->turning_aid->position, leg->turn_bearing_deg, &to_go_yd))
        return -to_go_yd;
    if (!line_distance_to_cross(boat->position, leg->course_deg, next->centerline.from,
                                line_bearing(next->centerline), &to_go_yd))
        return line_offset_of(next->centerline, boat->position).along_yd;
    return turn_lead_yd(type, speed_kn, angle_turn(leg->course_deg, next->course_deg)) - to_go_yd;
}

static bool has_course(const struct order *order)
{
    return order->course.verb == COURSE_STEER || order->course.verb == COURSE_STEADY_ON;
}

static bool turns_towards(const struct order *order, const struct leg *leg)
{
    const double turn_deg = angle_turn(leg->course_deg, leg[1].course_deg);
    if (has_course(order)) {
        const double ordered_deg =
            copysign(1.0, turn_deg) * angle_turn(leg->course_deg, order->course.degrees);
        return ordered_deg >= fabs(turn_deg) / 2.0 && ordered_deg <= fabs(turn_deg) + MOST_OVERSHOOT_DEG;
    }
    return order->rudder.verb == RUDDER_SET && order->rudder.degrees >= LEAST_TURN_RUDDER_DEG &&
           order->rudder.side * turn_deg > 0.0;
}

/* "Right standard rudder ... steady course 303" is one turn, begun by the first. But the card's own course,
 * after some other, is a turn that follows a correction. */
static bool begins_turn(struct wheel_calls calls, size_t index, const struct leg *leg)
{
    const struct order *order = &calls.items[index].order;
    if (!turns_towards(order, leg))
        return false;
    if (index == 0 || !turns_towards(&calls.items[index - 1].order, leg))
        return true;
    const struct order *before = &calls.items[index - 1].order;
    return has_course(order) && order->course.degrees == leg[1].course_deg && has_course(before) &&
           before->course.degrees != leg[1].course_deg;
}

/* Of the orders near the turn that could have begun it, the one nearest to its time. */
static struct turn_review find_order(const struct run *run, const struct leg *leg, struct wheel_calls calls,
                                     double after_s)
{
    const struct vec2 corner = vec2_mix(leg->centerline.to, leg[1].centerline.from, 0.5);
    const double reach_yd = SEARCH_YD + vec2_distance(corner, leg->centerline.to);
    struct turn_review best = {.aid_bearing_deg = NAN};
    for (size_t i = 0; i < calls.count; i++) {
        const double time_s = calls.items[i].time_s;
        const struct snapshot boat = run_sample_at(run, time_s).boat;
        if (time_s <= after_s || vec2_distance(boat.position, corner) > reach_yd ||
            !begins_turn(calls, i, leg))
            continue;
        const double late_yd = past_turn_yd(run, leg, &boat);
        if (best.ordered && fabs(late_yd) >= fabs(best.late_yd))
            continue;
        const struct vec2 eye = hull_bridge(&run->exercise->boat.hull, boat.position, boat.heading_deg);
        best = (struct turn_review){
            .reached = true,
            .ordered = true,
            .time_s = time_s,
            .late_yd = late_yd,
            .late_s = late_yd / (fmax(boat.speed_kn, LEAST_SPEED_KN) * YARDS_PER_SECOND_PER_KNOT),
            .aid_bearing_deg = leg->turning_aid ? vec2_bearing(eye, leg->turning_aid->position) : NAN};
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
    return miss;
}

void review_turns(struct review *review, struct wheel_calls calls)
{
    const struct card *card = exercise_card(review->run->exercise);
    double after_s = -1.0;
    for (size_t i = 0; i < review->leg_count; i++) {
        struct leg_review *leg = &review->legs[i];
        if ((size_t)leg->index + 1 == card->leg_count || leg->leg->course_deg == leg->leg[1].course_deg)
            continue;
        leg->turn = find_order(review->run, leg->leg, calls, after_s);
        if (leg->turn.ordered)
            after_s = leg->turn.time_s;
        else
            leg->turn = find_miss(review->run, leg);
    }
}
