/* The lights of streets and quays, their reflections, and their glow in the sky. See shore_lights.glsl. */
#pragma once

#include "draw/render.h"

struct shore_lights;

/* The lights are placed when they are first needed, and then kept. */
struct shore_lights *shore_lights_new(const struct harbor *harbor);
void shore_lights_free(struct shore_lights *lights);

/* Call this just after drawing the sky. */
void shore_lights_draw_glow(struct shore_lights *lights, const struct render *render);
void shore_lights_draw(struct shore_lights *lights, const struct render *render);
