/* The own ship's mooring lines, towlines and anchor chain, with the line handlers and the tugs' wash. */
#pragma once

#include "boat/ownship.h"
#include "land/berths.h"

struct gear_scene {
    const struct ownship *ownship;
    const struct berths *berths;
    const struct harbor *harbor;
    struct model_cache *cache;
};

/* Returns whether a line or an anchor holds her, so that she is not under way. */
bool gear_holds_her(const struct gear_list *gear);

/* The lines and the chain go in the list's gear. */
void gear_add(const struct gear_scene *scene, const struct render *render, struct draw_list *list);
