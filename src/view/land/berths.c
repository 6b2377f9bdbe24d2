#include "land/berths.h"

#include "draw/billboards.h"
#include "land/land.h"
#include "ood/base/memory.h"
#include "shape/solids.h"

#define USUAL_DECK_M 4.0
#define BOLLARD_INSET_M 0.9
#define WATERFRONT_YD 600.0
#define APRON_M 2.6
#define CURB_STRIPE_M 6.0
#define LEAST_FENDER_PX 4.0  /* Across it */
#define PLAIN_FENDER_PX 11.0 /* A smaller one is only a dark oval */
#define DISC_MARGIN 1.1      /* The picture of a disc is this much wider than the disc */
#define FLATTEST_FENDER 0.6  /* The part of its size that it loses at its safe load */
#define FARTHEST_PIXEL_M 1.2 /* Nothing of a berth can be made out when a pixel spans more than this */

struct placed_berth {
    const struct model *model;
    struct transform transform; /* At the middle of its face, on the deck, with the water to starboard */
};

static const struct material yellow = {.color = {0.86, 0.70, 0.16}},
                             black = {.color = {0.14, 0.14, 0.15}, .gloss = 0.3};

static const struct material apron = {.color = {0.58, 0.57, 0.54}, .ribbing = 0.15};

/* Across it, from the water's side. */
static const struct vec2 curb[] = {{0.025, 0}, {0.025, 0.22}, {-0.325, 0.22}, {-0.325, 0}};

static void add_bollard(struct mesh *mesh, struct vec3 foot)
{
    solid_block(mesh, &black, foot, (struct vec2){0.55, 0.55}, vec3_add(foot, vec3_of(0, 0, 0.55)),
                (struct vec2){0.34, 0.34});
    solid_block(mesh, &yellow, vec3_add(foot, vec3_of(0, 0, 0.55)), (struct vec2){0.5, 0.85},
                vec3_add(foot, vec3_of(0, 0, 0.78)), (struct vec2){0.36, 0.65});
}

static struct model make_fittings(const struct waterfront *waterfront, size_t berth,
                                  const struct transform *transform, struct gfx_store *store)
{
    const double length_m = line_length(waterfront->berths[berth].face) * METERS_PER_YARD;
    const int stripes = (int)ceil(length_m / CURB_STRIPE_M);
    struct mesh mesh = {0};
    for (int i = 0; i < stripes; i++) {
        const double from = length_m * ((double)i / stripes - 0.5), to = from + length_m / stripes;
        for (size_t face = 0; face + 1 < COUNT_OF(curb); face++) {
            const struct vec2 near = curb[face], far = curb[face + 1];
            solid_face(
                &mesh, i % 2 ? &black : &yellow,
                (const struct vec3[]){
                    {near.x, from, near.y}, {near.x, to, near.y}, {far.x, to, far.y}, {far.x, from, far.y}},
                4);
        }
    }
    solid_block(&mesh, &apron, vec3_of(-APRON_M / 2 - 0.3, 0, 0), (struct vec2){APRON_M, length_m},
                vec3_of(-APRON_M / 2 - 0.3, 0, 0.04), (struct vec2){APRON_M, length_m});
    for (size_t i = 0; i < waterfront->bollard_count; i++)
        if (waterfront->bollards[i].berth == berth)
            add_bollard(
                &mesh,
                vec3_of(-BOLLARD_INSET_M,
                        transform_local(transform, vec3_from_chart(waterfront->bollards[i].position, 0)).y,
                        0));
    struct model model = {.fixed = true, .has_no_outline = true};
    model_add_part(&model, store, PART_WEATHERED, &mesh, NULL);
    return model;
}

bool berths_are_near(const struct waterfront *waterfront, struct vec2 position)
{
    for (size_t i = 0; i < waterfront->berth_count; i++)
        if (vec2_distance(line_nearest(waterfront->berths[i].face, position), position) < WATERFRONT_YD)
            return true;
    return false;
}

static const struct land *berth_land(const struct terrain *terrain, const struct berth *berth)
{
    const struct vec2 middle = vec2_mix(berth->face.from, berth->face.to, 0.5);
    return terrain_land_at(terrain, vec2_advance(middle, line_bearing(berth->face) - 90, 2));
}

struct berths berths_make(const struct harbor *harbor, struct model_cache *cache, struct gfx_store *store)
{
    const struct waterfront *waterfront = &harbor->waterfront;
    const struct berths berths = {waterfront, memory_new(waterfront->berth_count, sizeof *berths.items),
                                  waterfront->fender_count > 0 ? model_cache_find(cache, "fender") : NULL};
    for (size_t i = 0; i < waterfront->berth_count; i++) {
        const struct line face = waterfront->berths[i].face;
        const struct vec2 middle = vec2_mix(face.from, face.to, 0.5);
        const struct land *land = berth_land(&harbor->terrain, &waterfront->berths[i]);
        struct placed_berth *placed = &berths.items[i];
        placed->transform = transform_at(vec3_from_chart(middle, land ? land_level_m(land) : USUAL_DECK_M),
                                         line_bearing(face));
        placed->model = model_cache_keep(cache, make_fittings(waterfront, i, &placed->transform, store));
    }
    return berths;
}

static bool is_near(const struct render *render, struct vec3 point, double reach_m)
{
    return (render_distance_m(render, point) - reach_m) * camera_pixel(render->camera) < FARTHEST_PIXEL_M;
}

static void add_plain_fender(struct mesh *billboards, const struct render *render, const struct model *model,
                             const struct transform *transform)
{
    const struct vec3 half = vec3_scale(vec3_sub(model->high, model->low), 0.5);
    const struct vec2 sight = vec3_level(vec3_sub(transform->origin, render->camera->eye.origin));
    const struct vec3 right = vec3_unit(vec3_raised(vec2_right(sight), 0));
    const double half_width_m =
        hypot(half.x * vec3_dot(transform->right, right), half.y * vec3_dot(transform->forward, right));
    struct billboard oval = billboards_glow(
        render->camera, GLOW_DISC, transform_point(transform, vec3_mix(model->low, model->high, 0.5)), 0,
        vec3_scale(lighting_tint(render->lighting, 0.5), 0.18));
    oval.right = vec3_scale(right, DISC_MARGIN * half_width_m);
    oval.up = vec3_scale(render->camera->eye.up, DISC_MARGIN * half.z * vec3_length(transform->up));
    oval.luminous = false;
    oval.hazed = true;
    billboards_add(billboards, oval);
}

/* A fender floats against the pier, and bulges as it is flattened. */
static void place_fender(const struct berths *berths, const struct render *render, size_t index,
                         struct draw_list *list)
{
    const struct fender *fender = &berths->waterfront->fenders[index];
    const double pixel_m =
        camera_pixel(render->camera) * render_distance_m(render, vec3_from_chart(fender->position, 0));
    if (fender->size_yd * METERS_PER_YARD < LEAST_FENDER_PX * pixel_m)
        return;
    const struct gear *pressed =
        render->frame->gear ? gear_find(render->frame->gear, GEAR_FENDER, (int)index) : NULL;
    const double left = pressed ? fmax(1 - FLATTEST_FENDER * pressed->strain, 0.15) : 1;
    const struct vec2 center =
        vec2_sub(fender->position, vec2_scale(fender->outward, fender->size_yd * (1 - left / 2)));
    struct transform transform = berths->items[fender->berth].transform;
    transform.origin = vec3_from_chart(center, 0);
    transform = transform_scaled(transform, fender->size_yd * METERS_PER_YARD);
    transform.right = vec3_scale(transform.right, left);
    transform.up = vec3_scale(transform.up, 1 + 0.4 * (1 - left));
    if (fender->size_yd * METERS_PER_YARD < PLAIN_FENDER_PX * pixel_m)
        add_plain_fender(&list->gear, render, berths->fender, &transform);
    else
        draw_list_add(list, &(struct instance){.model = berths->fender,
                                               .transform = transform,
                                               .background = true,
                                               .lit_coarsely = true});
}

void berths_place(const struct berths *berths, const struct render *render, struct draw_list *list)
{
    for (size_t i = 0; i < berths->waterfront->berth_count; i++) {
        struct instance instance = {.model = berths->items[i].model,
                                    .transform = berths->items[i].transform,
                                    .lit_coarsely = true,
                                    .floodlit = true};
        instance.transform.origin.z -= render->tide_m;
        if (is_near(render, instance.transform.origin, instance_radius_m(&instance)))
            draw_list_add(list, &instance);
    }
    for (size_t i = 0; i < berths->waterfront->fender_count; i++)
        place_fender(berths, render, i, list);
}

struct vec3 berths_bollard(const struct berths *berths, const struct render *render, struct vec2 near,
                           struct vec2 *out_seaward)
{
    const struct bollard *nearest = NULL, *bollards = berths->waterfront->bollards;
    for (size_t i = 0; i < berths->waterfront->bollard_count; i++)
        if (!nearest || vec2_distance(bollards[i].position, near) < vec2_distance(nearest->position, near))
            nearest = &bollards[i];
    if (!nearest) {
        *out_seaward = (struct vec2){1, 0};
        return vec3_from_chart(near, USUAL_DECK_M - render->tide_m);
    }
    const struct transform *berth = &berths->items[nearest->berth].transform;
    const double along_m = transform_local(berth, vec3_from_chart(nearest->position, 0)).y;
    *out_seaward = vec3_level(berth->right);
    return transform_point(berth, vec3_of(-BOLLARD_INSET_M, along_m, -render->tide_m));
}
