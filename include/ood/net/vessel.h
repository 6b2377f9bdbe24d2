/* A vessel as the network knows her: on the chart, and as a DIS entity. */
#pragma once

#include "ood/net/pdu.h"

#define VESSEL_FASTEST_M_S 80.0

/* Over the ground, in the chart's yards. */
struct kinematics {
    struct vec2 position;
    struct vec2 velocity_yd_s;
    struct vec2 acceleration_yd_s2;
    double heading_deg;
    double turn_deg_s; /* Right positive */
};

/* Dead reckoning. */
struct kinematics kinematics_after(const struct kinematics *from, double seconds);
double kinematics_speed_kn(const struct kinematics *motion);

/* Her heading when she is not moving. */
double kinematics_course_deg(const struct kinematics *motion);

struct vessel {
    uint64_t id;
    char name[32];
    char model[64];
    struct kinematics motion;
    double length_yd, beam_yd; /* For AIS; 0 when unknown */
};

/* What other systems call one of the scene's models. */
struct vessel_class {
    const char *model;
    struct entity_type entity_type;
    enum force force;
    int ais_type;
};

/* A model that is not shipped counts as a small commercial vessel. */
const struct vessel_class *vessel_class_of(const char *model);

/* The model that fits best, or NULL for what is not a ship or a submarine. */
const char *vessel_model_for(struct entity_type type);

/* The three numbers as one. */
uint64_t entity_id_pack(struct entity_id id);

/* Level, on the ellipsoid, and reckoned by RVW. The caller sets the ID. */
struct entity_state vessel_to_entity(const struct vessel *vessel, const struct projection *projection);

enum entity_verdict {
    ENTITY_VESSEL,
    ENTITY_IMPOSSIBLE,
    ENTITY_ELSEWHERE, /* Not a vessel, not on the surface, or far from this chart */
};

/* Rates that her dead-reckoning algorithm does not use come out as zero. */
enum entity_verdict vessel_from_entity(const struct entity_state *entity, const struct projection *projection,
                                       struct vessel *out_vessel);
