#include "ood/sim/sim.h"

#include <assert.h>

#include "ood/base/scalar.h"
#include "ood/base/text.h"
#include "ood/sim/pilotage.h"
#include "parts.h"

#define JUMP_YD 50.0
#define ERROR_FADES_S 300.0
#define ERROR_GROWS_S 30.0
#define CUES_GONE_AT_YD 5.0
#define FAINTEST_CUES 0.15
#define CUE_STEPS 20.0

const struct card *sim_card(const struct sim *sim)
{
    return &sim->setup.harbor->cards[sim->setup.direction];
}

int sim_leg(const struct sim *sim)
{
    return pilotage_leg_sailed(sim->setup.harbor, sim_card(sim), sim->motion.position);
}

double sim_seconds_since(const struct sim *sim, int64_t tick)
{
    return ticks_to_seconds(sim->tick - tick);
}

struct vec2 sim_bridge(const struct sim *sim)
{
    return hull_bridge(&sim->setup.boat->hull, sim->motion.position, sim->motion.heading_deg);
}

struct vec2 sim_velocity_yd_s(const struct sim *sim)
{
    return sim->aground ? (struct vec2){0.0, 0.0}
                        : vec2_add(motion_velocity_yd_s(&sim->motion), sim->surroundings.set_yd_s);
}

struct reckoning sim_reckoning(const struct sim *sim)
{
    return (struct reckoning){&sim->surroundings.handling,
                              sim_card(sim),
                              sim->motion.position,
                              motion_speed_kn(&sim->motion),
                              sim->surroundings.set_yd_s,
                              sim->surroundings.set_ahead_yd_s,
                              0.0};
}

void sim_find(struct sim *sim, int64_t tick, enum finding_kind kind, const char *subject, double value,
              bool ok)
{
    if (sim->finding_count == FINDINGS_PER_CALL)
        return;
    struct finding *finding = &sim->findings[sim->finding_count++];
    *finding = (struct finding){.tick = tick, .kind = kind, .value = value, .ok = ok};
    text_copy(finding->subject, sizeof finding->subject, subject);
}

/* They fade slowly while she is held on track, and come back quickly when she is not. */
static void fade_cues(struct sim *sim)
{
    const struct fix fix = pilotage_fix(sim->setup.harbor, sim_card(sim), sim->motion.position);
    const double error_yd = fmin(fabs(fix.deviation_yd), 2.0 * OFF_TRACK_LIMIT_YD);
    if (fix.abreast && sim->tick > 0)
        sim->recent_error_yd += (error_yd - sim->recent_error_yd) /
                                (error_yd > sim->recent_error_yd ? ERROR_GROWS_S : ERROR_FADES_S);
    const double need = scalar_smoothstep(CUES_GONE_AT_YD, OFF_TRACK_LIMIT_YD, sim->recent_error_yd);
    sim->scenery.cue_strength = round(CUE_STEPS * scalar_mix(FAINTEST_CUES, 1.0, need)) / CUE_STEPS;
}

static bool has_fading_cues(const struct sim *sim)
{
    for (enum cue cue = 0; cue < CUE_COUNT; cue++)
        if (sim->scenery.cues[cue])
            return sim->setup.cues_fade;
    return false;
}

struct sim sim_start(const struct sim_setup *setup)
{
    struct sim sim = {
        .setup = *setup,
        .outcome = setup->last_tick > 0 ? OUTCOME_UNDER_WAY : OUTCOME_STOPPED,
        .motion = setup->start,
        .helm = helm_start(&setup->start),
        .last_in_channel = channel_nearest_point(&setup->harbor->channel, setup->start.position),
        .surroundings = surroundings_at(setup, &setup->weather, &setup->start, 0),
        .scenery = {.weather = setup->weather, .faulty_navaid = -1, .cue_strength = 1.0},
        .recent_error_yd = setup->recent_error_yd,
    };
    for (enum cue cue = 0; cue < CUE_COUNT; cue++)
        sim.scenery.cues[cue] = setup->cues[cue];
    if (has_fading_cues(&sim))
        fade_cues(&sim);
    navigator_start(&sim);
    tutor_start(&sim);
    casualties_start(&sim);
    traffic_start(&sim);
    return sim;
}

static void order_helm(struct sim *sim, const struct mishearing *heard, int64_t ended_tick,
                       struct reports *reports)
{
    if (!helm_hear(&sim->helm, sim->setup.boat, &sim->motion, &heard->done, ended_tick,
                   sim_seconds_since(sim, ended_tick), reports))
        return;
    sim->last_order = reports->items[0].order = heard->repeated;
}

struct reports sim_order(struct sim *sim, const struct order *order, int64_t ended_tick)
{
    static const enum report_kind refusals[] = {[ORDER_NOT_UNDERSTOOD] = REPORT_SAY_AGAIN,
                                                [ORDER_ILLEGAL_HEADING] = REPORT_ILLEGAL_HEADING,
                                                [ORDER_ILLEGAL_RUDDER] = REPORT_ILLEGAL_RUDDER};
    struct reports reports = {.count = 0};
    struct report answer = {.kind = REPORT_REPEAT_BACK, .order = *order};
    if (order->kind < ORDER_CONN) {
        answer.kind = refusals[order->kind];
        reports_add(&reports, answer);
        return reports;
    }
    const struct mishearing heard = casualties_hear(sim, order);
    if (order->kind <= ORDER_MIND_HELM) {
        order_helm(sim, &heard, ended_tick, &reports);
    } else if (order->kind == ORDER_EXIT) {
        sim->outcome = sim->outcome == OUTCOME_COMPLETED ? OUTCOME_COMPLETED : OUTCOME_STOPPED;
    } else if (order->kind == ORDER_ASK_NAVIGATOR && sim->setup.navigator != NAVIGATOR_ABSENT) {
        navigator_answer(sim, (enum navigator_question)order->number, &reports);
    } else {
        if (order->kind == ORDER_ASK_NAVIGATOR)
            answer.kind = REPORT_NO_NAVIGATOR;
        else if (aids_take(order))
            answer.kind = aids_apply(&sim->aids, sim->setup.harbor, sim_card(sim), order);
        reports_add(&reports, answer);
    }
    if (order->kind == ORDER_WHISTLE || order->kind == ORDER_RADIO)
        signals_hear(sim, order, &reports);
    return reports;
}

void sim_jump(struct sim *sim, struct motion motion)
{
    const struct helm before = sim->helm;
    sim->motion = motion;
    sim->helm = helm_start(&motion);
    sim->helm.rudder_jammed = before.rudder_jammed;
    sim->helm.jammed_deg = before.jammed_deg;
    sim->helm.propulsion_lost = before.propulsion_lost;
    sim->last_order = (struct order){.kind = ORDER_NOT_UNDERSTOOD};
    sim->last_in_channel = channel_nearest_point(&sim->setup.harbor->channel, motion.position);
    sim->aground = false;
    sim->jumps++;
    navigator_start(sim);
    tutor_start(sim);
}

/* To just inside the channel where she left it, on the leg's course, stopped. Failing that, to the
 * centerline; and with no channel, back to the start. */
static void tow(struct sim *sim)
{
    const struct sim_setup *setup = &sim->setup;
    const struct card *card = sim_card(sim);
    const int leg =
        pilotage_leg(card, channel_nearest_segment(&setup->harbor->channel, sim->last_in_channel));
    struct motion stopped = motion_steady(setup->start.position, setup->start.heading_deg, 0.0);
    if (leg >= 0) {
        const double course_deg = card->legs[leg].course_deg;
        struct vec2 berth = line_nearest(card->legs[leg].centerline, sim->last_in_channel);
        pilotage_find_berth(setup->harbor, &setup->boat->hull, sim->last_in_channel, course_deg, &berth);
        stopped = motion_steady(berth, course_deg, 0.0);
    }
    sim_jump(sim, stopped);
    sim->last_order = (struct order){.kind = ORDER_CONN, .engine = {ENGINE_BELL, BELL_STOP, 0}};
}

static void take_soundings(struct sim *sim, struct reports *reports)
{
    struct motion *motion = &sim->motion;
    if (channel_segment_at(&sim->setup.harbor->channel, motion->position) != SEGMENT_NONE)
        sim->last_in_channel = motion->position;
    if (sim_least_depth_ft(sim) >= sim->setup.boat->hull.draft_ft + sim->surroundings.squat_ft)
        return;
    motion->ahead_ft_s = motion->starboard_ft_s = motion->turn_rad_s = 0.0;
    sim->aground = true;
    sim->grounded_tick = sim->tick;
    reports_add(reports, (struct report){.kind = REPORT_AGROUND});
}

static void sail(struct sim *sim, struct reports *reports)
{
    const struct vec2 from = sim->motion.position;
    surroundings_sail(&sim->surroundings, &sim->helm, sim->tick - 1, &sim->motion, reports);
    struct card sailed = *sim_card(sim);
    sailed.leg_count -= sim->setup.legs_unsailed;
    if (pilotage_passes_gate(sim->setup.harbor, &sailed, (struct line){from, sim->motion.position})) {
        sim->outcome = OUTCOME_COMPLETED;
        reports_add(reports, (struct report){.kind = REPORT_TRANSIT_COMPLETE});
    } else if (sim->tick % TICKS_BETWEEN_SAMPLES == 0) {
        take_soundings(sim, reports);
    }
}

static void stand_watches(struct sim *sim, struct reports *reports)
{
    traffic_each_sample(sim, reports);
    casualties_each_sample(sim, reports);
    if (sim->tick % TICKS_PER_SECOND != 0 || sim->aground)
        return;
    if (sim->setup.navigator != NAVIGATOR_ABSENT)
        navigator_each_second(sim, reports);
    if (sim->setup.tutor)
        tutor_each_second(sim, reports);
    if (has_fading_cues(sim))
        fade_cues(sim);
}

struct reports sim_step(struct sim *sim)
{
    assert(sim->outcome == OUTCOME_UNDER_WAY);
    /* Not zeroed whole: that would cost more than the tick. */
    struct reports reports;
    reports.count = 0;
    if (sim->tick % TICKS_PER_SECOND == 0)
        sim->surroundings = surroundings_at(&sim->setup, &sim->scenery.weather, &sim->motion, sim->tick);
    if (sim->setup.tutor && sim->tick % TICKS_BETWEEN_SAMPLES == 0)
        tutor_watch_gaze(sim);
    sim->tick++;
    if (!sim->aground) {
        sail(sim, &reports);
    } else if (sim_seconds_since(sim, sim->grounded_tick) >= AGROUND_S) {
        tow(sim);
        reports_add(&reports, (struct report){.kind = REPORT_TOWED});
    }
    if (sim->tick % TICKS_BETWEEN_SAMPLES == 0)
        stand_watches(sim, &reports);
    if (sim->outcome == OUTCOME_UNDER_WAY && sim->tick >= sim->setup.last_tick)
        sim->outcome = OUTCOME_STOPPED;
    return reports;
}

bool sim_wind_up(struct sim *sim)
{
    casualties_wind_up(sim);
    for (size_t i = 0; i < sim->traffic.count && sim->finding_count < FINDINGS_PER_CALL - 2; i++)
        encounter_close(sim, &sim->traffic.actors[i]);
    return sim->finding_count > 0;
}

struct snapshot sim_snapshot(const struct sim *sim)
{
    const struct motion *motion = &sim->motion;
    const struct surroundings *surroundings = &sim->surroundings;
    return (struct snapshot){
        .tick = sim->tick,
        .position = motion->position,
        .heading_deg = motion->heading_deg,
        .speed_kn = motion_speed_kn(motion),
        .rudder_deg = motion->rudder_deg,
        .depth_ft = surroundings_depth_ft(surroundings, harbor_depth_ft(sim->setup.harbor, motion->position)),
        .aground = sim->aground,
        .fix = pilotage_fix(sim->setup.harbor, sim_card(sim), motion->position),
        .water = {surroundings->tide_ft, vec2_bearing((struct vec2){0.0, 0.0}, surroundings->current_kn),
                  vec2_length(surroundings->current_kn)},
        .collisions = sim->collisions,
    };
}

struct snapshot snapshot_mix(const struct snapshot *from, const struct snapshot *to, double part)
{
    struct snapshot mixed = *from;
    if (from->aground || vec2_distance(from->position, to->position) > JUMP_YD)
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
