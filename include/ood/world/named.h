/* Finds the aid or the vessel that an order names. */
#pragma once

#include "ood/orders/vocabulary.h"
#include "ood/world/world_state.h"

/* Returns what the aid is called, as in "buoy 32" or "Beacon N". It is empty for an aid with no name. */
struct sentence aid_name(const struct navaid *aid);

/* Returns her name, or else what kind of vessel she is, as in "fishing boat". */
struct sentence vessel_called(const struct ship *ship);

/* A surface ship is taken for a merchant ship if she has a telegraph. */
enum own_kind own_kind_of(const struct ship_class *boat);

/* Both return NULL if nothing has the name. Of several that have it, they return the nearest. */
const struct navaid *aid_named(const struct harbor *harbor, const char *said, struct vec2 from);
const struct ship *vessel_named(const struct world_state *world, const char *said);
