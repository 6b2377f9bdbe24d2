/* Everything in a world, and the order in which it is drawn. */
#pragma once

#include "draw/stage.h"

struct scene;

/* `gfx` and `kit` must outlast it. */
struct scene *scene_new(struct gfx *gfx, const struct kit *kit, const struct view_world *world);
void scene_free(struct scene *scene);
void scene_set_conditions(struct scene *scene, const struct conditions *conditions);

/* The officer's, unless the frame has a camera. */
struct placing scene_eye(const struct scene *scene, const struct view_frame *frame);

/* The camera may be anywhere above the water. Once for each gfx_begin, since the passes that prepare a
 * picture are reused. */
void scene_draw(struct scene *scene, const struct view_frame *frame, const struct camera *camera,
                struct gfx_camera *pass);
