/* The models and lights in one frame.
 *
 * A model that is small on the screen is drawn up to eight times as finely into an atlas, with a depth range
 * of its own, and then shrunk into place as a sprite. So a buoy a pixel wide holds steady, and markings do
 * not fight with what they are painted on. A large one is drawn directly, with a smooth outline. */
#pragma once

#include "draw/render.h"
#include "models/model.h"

struct instance {
    const struct model *model;
    struct transform transform;
    struct vec3 paint;
    double fluorescence; /* Added to the sky's light, which keeps a color plain against the sun */
    struct gfx_texture *label;
    double label_size; /* 1 fills the label's panel */
    bool background;   /* One of many distant things, which are drawn less finely */
    bool
        lit_coarsely; /* It may fill the screen, so paint.glsl draws it, unless it has a texture of its own */
    bool indoors, floodlit, mottled, highlighted; /* These need `lit_coarsely` */
};

struct lamp {
    struct vec3 position, color;
    double range_nm;    /* At which it is lost, when the visibility is 10 miles */
    double clearance_m; /* It shows through anything this near to it, such as its own mast */
};

/* Some rows of the screen, and the pass in which their sea is drawn. */
struct sea_band {
    struct gfx_camera *pass;
    struct band rows;
};

/* A draw list starts zeroed. */
struct draw_list {
    struct instance *items;
    size_t count;
    struct lamp *lamps;
    size_t lamp_count;
    bool unreflected;             /* Nothing is mirrored in the water */
    struct sea_band sea_bands[2]; /* For the reflections of large things, at medium quality */
    struct mesh foam;             /* For sea_draw_foam, with the sea */
    struct mesh bow_wave;         /* Foam that is drawn over the boat's hull */
    struct mesh spray;            /* Billboards of the sea's mist */
    struct mesh gear; /* Billboards of lines and distant fenders, which are drawn after the hull */
};

void draw_list_add(struct draw_list *list, const struct instance *instance);
void draw_list_add_lamp(struct draw_list *list, const struct instance *instance, struct vec3 local,
                        struct vec3 color, double range_nm);
void draw_list_free(struct draw_list *list);

/* Returns a corner of the instance's bounding box. `corner` is from 0 to 7. */
struct vec3 instance_corner(const struct instance *instance, int corner);

/* Returns the radius of a bounding sphere about the instance's origin. */
double instance_radius_m(const struct instance *instance);

/* False when the instance's box is wholly behind the eye. */
bool instance_in_sight(const struct instance *instance, const struct camera *camera);

void instance_draw(const struct instance *instance, const struct render *render);

/* Below high quality, what floats is mirrored up to this part of its height, fading from its waterline. */
#define INSTANCE_REFLECTED_PART 0.6
double instance_reflection_opacity(const struct render *render);
void instance_draw_reflection(const struct instance *instance, const struct render *render,
                              const struct sea_band *band);

/* Call this after drawing whatever lies behind the instance. */
void instance_draw_outline(const struct instance *instance, const struct render *render);

/* Has the driver compile every way of drawing a model, so that no later frame stalls. It changes no pixel. */
void instance_warm_up(const struct render *render, const struct draw_list *list);

/* Where an instance is drawn in the atlas. */
struct atlas_cell {
    struct frustum frustum;
    int x, y, samples;
};

void instance_draw_in_cell(const struct instance *instance, const struct render *render,
                           const struct atlas_cell *cell);

/* It starts zeroed. It is kept only as large as a frame needs, since clearing it takes time. */
struct atlas {
    struct gfx_store *store;
    struct gfx_camera *pass;
    int height;
    int roomy_uses; /* How many uses in a row would have fit in a smaller atlas */
};

void atlas_release(struct atlas *atlas);

/* Returns a box of the screen's pixels that holds every instance and lamp in sight. */
struct box draw_list_pixels(const struct draw_list *list, const struct render *render);

/* Draws the instances that are in sight. With no atlas, all are drawn directly and without outlines. */
void draw_list_draw(const struct draw_list *list, const struct render *render, struct atlas *atlas);

/* Adds those of an instance's lights that show toward the eye. */
void instance_add_lamps(const struct instance *instance, const struct render *render, bool under_way,
                        struct draw_list *list);

void lamp_add_working_light(const struct instance *instance, struct vec3 place, struct draw_list *list);

/* Draws the lamps and their reflections. */
void lamps_draw(const struct draw_list *list, const struct render *render);
struct vec3 lamp_color(enum navaid_color color);
