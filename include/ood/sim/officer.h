/* A scripted officer. He sees what a trainee could, and conns by ordinary orders. */
#pragma once

#include "ood/sim/sim.h"

struct officer {
    int leg;
    int64_t quiet_until_tick;
    bool was_aground;
    double lead_yd; /* Of this leg's turn, for when the card's bearing will not do */
    double lead_speed_kn;
};

struct officer officer_start(const struct sim *sim);

/* Call once a tick. Returns whether he has an order to give. */
bool officer_conn(struct officer *officer, const struct sim *sim, struct order *out_order);
