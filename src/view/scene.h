/* Everything in a world, and the order in which it is drawn. */
#pragma once

#include "draw/render.h"

struct scene;

/* `gfx` and `assets` must outlive the scene. */
struct scene *scene_new(struct gfx *gfx, const struct assets *assets, const struct view_world *world);
void scene_free(struct scene *scene);
void scene_set_weather(struct scene *scene, const struct weather *weather);

/* Cameras of different sizes each need a set of render targets, from 0 to CHANNELS_MAX. */
void scene_use_targets(struct scene *scene, size_t set);

/* Frees most of the render targets, until the scene is next drawn. */
void scene_release_targets(struct scene *scene);

struct bridge_instruments;
const struct bridge_instruments *scene_instruments(const struct scene *scene);

/* Returns the officer's eye, unless the frame has a camera. */
struct transform scene_eye(const struct scene *scene, const struct view_frame *frame);

/* The camera may be anywhere above the water. Call this once for each gfx_begin, because the scene reuses its
 * passes. The sky and the sea get `resolution` times what the quality level gives them. With a backdrop, only
 * what is virtual is drawn. */
struct backdrop;
void scene_draw(struct scene *scene, const struct view_frame *frame, const struct camera *camera,
                double resolution, const struct backdrop *backdrop, struct gfx_camera *pass);
