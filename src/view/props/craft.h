/* Other vessels, at anchor or under way, and what else a harbor places by a model's name. */
#pragma once

#include "props/props.h"

struct berth;

struct craft {
    struct library *library;
    struct berth *berths;
    size_t berth_count;
};

struct craft craft_make(const struct harbor *harbor, struct library *library);
void craft_free(struct craft *craft);
void craft_place(const struct craft *craft, const struct stage *stage, struct props *props);

/* Adds those of a prop's lights that show towards the eye. */
void craft_light(const struct prop *prop, const struct stage *stage, bool under_way, struct props *props);
