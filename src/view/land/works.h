/* Piers, buildings and bridges, each a model raised from its outline. */
#pragma once

#include "props/props.h"

struct work;

struct works {
    struct work *items;
    size_t count;
};

void works_add(struct works *works, const struct harbor *harbor, const struct land *land,
               struct library *library, struct gfx_store *store);
void works_add_bridges(struct works *works, const struct terrain *terrain, struct gfx_store *store);
void works_free(struct works *works);
void works_place(const struct works *works, const struct stage *stage, struct props *props);
