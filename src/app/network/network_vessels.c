#include "network_vessels.h"

#include <inttypes.h>
#include <time.h>

#include "ood/base/clock.h"
#include "ood/base/log.h"
#include "ood/base/text.h"
#include "ood/base/units.h"

enum {
    BOAT_ENTITY = 1
};

static struct vessel own_vessel(const struct sim *sim, const char *marking)
{
    const struct motion *motion = &sim->motion;
    const struct vec2 ahead = vec2_from_bearing(motion->heading_deg);
    const struct vec2 through_water_ft_s = vec2_add(vec2_scale(ahead, motion->ahead_ft_s),
                                                    vec2_scale(vec2_right(ahead), motion->starboard_ft_s));
    struct vessel vessel = {
        .id = BOAT_ENTITY,
        .model = "submarine",
        .motion = {.position = motion->position, .heading_deg = motion->heading_deg},
    };
    if (!sim->aground) {
        vessel.motion.velocity_yd_s =
            vec2_add(vec2_scale(through_water_ft_s, 1.0 / FEET_PER_YARD), sim->surroundings.set_yd_s);
        vessel.motion.turn_deg_s = angle_to_deg(motion->turn_rad_s);
    }
    text_copy(vessel.name, sizeof vessel.name, marking);
    return vessel;
}

static struct vessel contact_vessel(const struct contact *contact)
{
    struct vessel vessel = {
        .id = (uint64_t)contact->id + BOAT_ENTITY,
        .motion = {.position = contact->position,
                   .velocity_yd_s = contact->velocity_yd_s,
                   .heading_deg = contact->heading_deg,
                   .turn_deg_s = contact->turn_deg_s},
        .length_yd = contact->length_ft / FEET_PER_YARD,
        .beam_yd = contact->beam_ft / FEET_PER_YARD,
    };
    text_copy(vessel.name, sizeof vessel.name, contact->name);
    text_copy(vessel.model, sizeof vessel.model, contact->model);
    return vessel;
}

size_t network_vessels(const struct sim *sim, const char *marking, bool remote_too,
                       struct vessel *out_vessels)
{
    size_t count = 0;
    out_vessels[count++] = own_vessel(sim, marking);
    for (size_t i = 0; i < sim->traffic.count; i++) {
        const struct contact *contact = &sim->traffic.actors[i].contact;
        if (contact->kind != CONTACT_TRAFFIC && !(remote_too && contact->kind == CONTACT_REMOTE))
            continue;
        const struct contact now =
            contact_after(contact, ticks_to_seconds(sim->tick % TICKS_BETWEEN_SAMPLES));
        out_vessels[count++] = contact_vessel(&now);
    }
    return count;
}

int64_t network_contact_id(uint64_t vessel_id)
{
    return CONTACT_FIRST_REMOTE_ID + (int64_t)vessel_id;
}

struct contact network_contact(const struct vessel *vessel)
{
    struct contact contact = contact_of_model(vessel->model);
    contact.id = network_contact_id(vessel->id);
    contact.kind = CONTACT_REMOTE;
    text_copy(contact.name, sizeof contact.name, vessel->name);
    contact.position = vessel->motion.position;
    contact.heading_deg = vessel->motion.heading_deg;
    contact.velocity_yd_s = vessel->motion.velocity_yd_s;
    contact.turn_deg_s = vessel->motion.turn_deg_s;
    return contact;
}

void network_direct(struct session *session, const char *line)
{
    struct why why;
    if (session_direct(session, line, SOURCE_NETWORK, &why) != STATUS_OK)
        log_line("%s", why.text);
}

static void direct_moved(const struct vessel *vessel, void *session)
{
    const struct kinematics *motion = &vessel->motion;
    char line[256];
    text_format(line, sizeof line, "remote %" PRId64 " %s %.2f,%.2f,%.2f,%.3f,%.3f,%.3f %s",
                network_contact_id(vessel->id), vessel->model, motion->position.x, motion->position.y,
                motion->heading_deg, motion->velocity_yd_s.x, motion->velocity_yd_s.y, motion->turn_deg_s,
                vessel->name);
    network_direct(session, line);
}

static void direct_gone(uint64_t id, void *session)
{
    char line[32];
    text_format(line, sizeof line, "gone %" PRId64, network_contact_id(id));
    network_direct(session, line);
}

void network_hand_over(struct roster *roster, struct dis_time now, bool all, struct session *session)
{
    roster_tell(roster, now, all, &(struct roster_reader){direct_moved, direct_gone, session});
}

struct dis_time network_time(double exercise_s)
{
    struct timespec utc;
    clock_gettime(CLOCK_REALTIME, &utc);
    return (struct dis_time){exercise_s, clock_seconds_since(0),
                             (double)utc.tv_sec + (double)utc.tv_nsec / NS_PER_S};
}

void network_log_counts(const struct dis *dis)
{
    static const char *const reasons[FATE_COUNT] = {[FATE_MALFORMED] = "malformed",
                                                    [FATE_IMPOSSIBLE] = "impossible",
                                                    [FATE_OTHER_EXERCISE] = "of other exercises",
                                                    [FATE_STALE] = "late or repeated",
                                                    [FATE_OVER_LIMIT] = "over the limit",
                                                    [FATE_IRRELEVANT] = "irrelevant"};
    const struct dis_counts counts = dis_counts(dis);
    char rest[400] = "";
    const char *lead = "; ignored";
    if (counts.unsent > 0)
        text_format(rest, sizeof rest, ", %" PRIu64 " could not be sent", counts.unsent);
    for (enum fate fate = FATE_MALFORMED; fate < FATE_COUNT; fate++) {
        if (counts.received[fate] == 0)
            continue;
        text_append(rest, sizeof rest, "%s %" PRIu64 " %s", lead, counts.received[fate], reasons[fate]);
        lead = ",";
    }
    log_line("DIS PDUs: %" PRIu64 " sent, %" PRIu64 " used%s", counts.sent, counts.received[FATE_USED], rest);
}
