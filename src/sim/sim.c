#include "ood/sim/sim.h"

#include <assert.h>

#include "ood/base/scalar.h"
#include "ood/base/units.h"
#include "ood/sim/pilotage.h"

/* About a yard at flank speed, and a fifth of the cost of sounding every tick. */
enum {
    TICKS_BETWEEN_SOUNDINGS = 5
};

const struct card *sim_card(const struct sim *sim)
{
    return &sim->setup.harbor->cards[sim->setup.direction];
}

/* Land stays dry at any tide. */
static double water_depth_ft(const struct sim_setup *setup, double charted_ft)
{
    return charted_ft > 0.0 ? fmax(0.0, charted_ft + setup->water.tide_ft) : 0.0;
}

bool sim_is_afloat(const struct sim_setup *setup, const struct motion *motion)
{
    const struct hull *hull = &setup->boat->hull;
    const double charted_ft =
        pilotage_least_depth_ft(setup->harbor, hull, motion->position, motion->heading_deg);
    return water_depth_ft(setup, charted_ft) >= hull->draft_ft;
}

struct sim sim_start(const struct sim_setup *setup)
{
    const struct channel *channel = &setup->harbor->channel;
    return (struct sim){
        .setup = *setup,
        .outcome = setup->last_tick > 0 ? OUTCOME_UNDER_WAY : OUTCOME_STOPPED,
        .motion = setup->start,
        .helm = helm_start(&setup->start),
        .last_in_channel = channel_nearest_point(channel, setup->start.position),
    };
}

struct reports sim_order(struct sim *sim, const struct order *order, int64_t ended_tick)
{
    struct reports reports = {0};
    struct report answer = {.order = *order};
    switch (order->kind) {
    case ORDER_CONN:
    case ORDER_BELAY:
    case ORDER_MARK_HEAD:
    case ORDER_HOW_IS_RUDDER:
    case ORDER_MIND_HELM:
        if (helm_hear(&sim->helm, sim->setup.boat, &sim->motion, order, ended_tick,
                      ticks_to_seconds(sim->tick - ended_tick), &reports))
            sim->last_order = *order;
        return reports;
    case ORDER_VERY_WELL:
        return reports;
    case ORDER_EXIT:
        sim->outcome = OUTCOME_STOPPED;
        return reports;
    case ORDER_NOT_UNDERSTOOD:
        answer.kind = REPORT_SAY_AGAIN;
        break;
    case ORDER_ILLEGAL_HEADING:
        answer.kind = REPORT_ILLEGAL_HEADING;
        break;
    case ORDER_ILLEGAL_RUDDER:
        answer.kind = REPORT_ILLEGAL_RUDDER;
        break;
    case ORDER_ASK_NAVIGATOR:
        answer.kind = REPORT_NO_NAVIGATOR;
        break;
    default:
        answer.kind = aids_apply(&sim->aids, sim->setup.harbor, sim_card(sim), order);
        break;
    }
    reports_add(&reports, answer);
    return reports;
}

/* To just inside the channel where she left it, on the leg's course, stopped. Failing that, to the
 * centerline; and with no channel, back to the start. */
static void tow(struct sim *sim)
{
    const struct sim_setup *setup = &sim->setup;
    const struct card *card = sim_card(sim);
    const int leg =
        pilotage_leg(card, channel_nearest_segment(&setup->harbor->channel, sim->last_in_channel));
    sim->motion = motion_steady(setup->start.position, setup->start.heading_deg, 0.0);
    if (leg >= 0) {
        const double course_deg = card->legs[leg].course_deg;
        struct vec2 berth = line_nearest(card->legs[leg].centerline, sim->last_in_channel);
        pilotage_find_berth(setup->harbor, &setup->boat->hull, sim->last_in_channel, course_deg, &berth);
        sim->motion = motion_steady(berth, course_deg, 0.0);
    }
    sim->helm = helm_start(&sim->motion);
    sim->last_order = (struct order){.kind = ORDER_CONN, .engine = {ENGINE_BELL, BELL_STOP, 0}};
    sim->aground = false;
}

static void take_soundings(struct sim *sim, struct reports *reports)
{
    struct motion *motion = &sim->motion;
    if (channel_segment_at(&sim->setup.harbor->channel, motion->position) != SEGMENT_NONE)
        sim->last_in_channel = motion->position;
    if (sim_is_afloat(&sim->setup, motion))
        return;
    motion->ahead_ft_s = motion->starboard_ft_s = motion->turn_rad_s = 0.0;
    sim->aground = true;
    sim->grounded_tick = sim->tick;
    reports_add(reports, (struct report){.kind = REPORT_AGROUND});
}

static void sail(struct sim *sim, struct reports *reports)
{
    const struct vec2 from = sim->motion.position;
    helm_step(&sim->helm, sim->setup.boat, sim->tick - 1, &sim->motion, reports);
    const struct water *water = &sim->setup.water;
    sim->motion.position = vec2_advance(sim->motion.position, water->set_deg,
                                        water->drift_kn * YARDS_PER_SECOND_PER_KNOT * TICK_S);
    if (pilotage_passes_gate(sim->setup.harbor, sim_card(sim), (struct line){from, sim->motion.position})) {
        sim->outcome = OUTCOME_COMPLETED;
        reports_add(reports, (struct report){.kind = REPORT_TRANSIT_COMPLETE});
    } else if (sim->tick % TICKS_BETWEEN_SOUNDINGS == 0) {
        take_soundings(sim, reports);
    }
}

struct reports sim_step(struct sim *sim)
{
    assert(sim->outcome == OUTCOME_UNDER_WAY);
    struct reports reports = {0};
    sim->tick++;
    if (!sim->aground) {
        sail(sim, &reports);
    } else if (sim->tick - sim->grounded_tick >= seconds_to_ticks(AGROUND_S)) {
        tow(sim);
        reports_add(&reports, (struct report){.kind = REPORT_TOWED});
    }
    if (sim->outcome == OUTCOME_UNDER_WAY && sim->tick >= sim->setup.last_tick)
        sim->outcome = OUTCOME_STOPPED;
    return reports;
}

struct snapshot sim_snapshot(const struct sim *sim)
{
    const struct motion *motion = &sim->motion;
    return (struct snapshot){
        .tick = sim->tick,
        .position = motion->position,
        .heading_deg = motion->heading_deg,
        .speed_kn = motion_speed_kn(motion),
        .rudder_deg = motion->rudder_deg,
        .depth_ft = water_depth_ft(&sim->setup, harbor_depth_ft(sim->setup.harbor, motion->position)),
        .aground = sim->aground,
        .fix = pilotage_fix(sim->setup.harbor, sim_card(sim), motion->position),
    };
}

struct snapshot snapshot_mix(const struct snapshot *from, const struct snapshot *to, double part)
{
    struct snapshot mixed = *from;
    if (from->aground)
        return mixed;
    mixed.position = vec2_mix(from->position, to->position, part);
    mixed.heading_deg = angle_mix(from->heading_deg, to->heading_deg, part);
    mixed.speed_kn = scalar_mix(from->speed_kn, to->speed_kn, part);
    mixed.rudder_deg = scalar_mix(from->rudder_deg, to->rudder_deg, part);
    mixed.depth_ft = scalar_mix(from->depth_ft, to->depth_ft, part);
    if (from->fix.abreast && to->fix.abreast && from->fix.segment == to->fix.segment)
        mixed.fix.deviation_yd = scalar_mix(from->fix.deviation_yd, to->fix.deviation_yd, part);
    return mixed;
}
