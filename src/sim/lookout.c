/* The lookout calls each contact when it comes in sight, and again if it comes close. */
#include "ood/base/text.h"
#include "parts.h"

#define FIRST_CALL_YD 4000.0
#define SECOND_CALL_YD 1000.0
#define SECONDS_BETWEEN_CALLS 12.0
#define STEADY_BEARING_DEG_MIN 1.0

struct report lookout_report(const struct sim *sim, enum report_kind kind, const struct contact *contact)
{
    const struct vec2 bridge = sim_bridge(sim);
    const struct vec2 to_contact = vec2_sub(contact->position, bridge);
    const struct vec2 relative = vec2_sub(contact->velocity_yd_s, sim_velocity_yd_s(sim));
    const double drawing_deg_min =
        -60.0 * angle_to_deg(vec2_cross(to_contact, relative) / fmax(vec2_dot(to_contact, to_contact), 1.0));
    struct report report = {
        .kind = kind,
        .degrees = angle_round(vec2_bearing(bridge, contact->position)),
        .yards = (int)lround(vec2_length(to_contact)),
        .side = fabs(drawing_deg_min) < STEADY_BEARING_DEG_MIN ? SIDE_NONE
                : drawing_deg_min > 0.0                        ? SIDE_RIGHT
                                                               : SIDE_LEFT,
        .feet = (int)contact->length_ft,
    };
    text_copy(report.name, sizeof report.name, contact->name);
    return report;
}

void lookout_each_second(struct sim *sim, struct reports *reports)
{
    if (sim_seconds_since(sim, sim->traffic.lookout_tick) < SECONDS_BETWEEN_CALLS)
        return;
    struct actor *nearest = NULL;
    for (size_t i = 0; i < sim->traffic.count; i++) {
        struct actor *actor = &sim->traffic.actors[i];
        const struct encounter *encounter = &actor->encounter;
        const double within_yd = encounter->lookout_calls == 0 ? FIRST_CALL_YD : SECOND_CALL_YD;
        if (actor->contact.kind != CONTACT_PERSON && encounter->lookout_calls < 2 &&
            encounter->range_yd < fmin(within_yd, sim->scenery.weather.visibility_yd) &&
            (!nearest || encounter->range_yd < nearest->encounter.range_yd) &&
            encounter_is_closing(sim, &actor->contact))
            nearest = actor;
    }
    if (!nearest)
        return;
    nearest->encounter.lookout_calls = nearest->encounter.range_yd < SECOND_CALL_YD ? 2 : 1;
    sim->traffic.lookout_tick = sim->tick;
    reports_add(reports, lookout_report(sim, REPORT_CONTACT, &nearest->contact));
}
