/* A model gives its masthead, side, stern and anchor lights. All else goes in a line up its highest mast,
 * which is made taller if need be, so that any model can have any status. */
#include "vessels/lights.h"

#include "ood/piloting/rules_lights.h"
#include "vessels/rope.h"

#define SMALL_VESSEL_M 20.0
#define LARGE_VESSEL_M 50.0
#define SHAPE_GAP_M 1.5
#define SHAPES_BELOW_DARKNESS 0.6
#define MIN_SHAPE_PX 0.4
#define MIN_SPAR_PX 0.3
#define BEACON_RANGE_NM 2.0
#define TOWING_BITT_M 2.7
#define HAWSER_M 0.12

static const struct vec3 spar_color = {0.2, 0.2, 0.2};

/* Each model is one meter across, with its origin at its foot. */
static const struct {
    const char *model;
    double height;
} shape_models[SHAPE_COUNT] = {[SHAPE_BALL] = {"shape-ball", 1},
                               [SHAPE_DIAMOND] = {"shape-diamond", 2},
                               [SHAPE_CYLINDER] = {"shape-cylinder", 2},
                               [SHAPE_CONE_DOWN] = {"shape-cone", 1},
                               [SHAPE_TWO_CONES] = {"shape-cones", 2}};

struct rig {
    struct model_cache *cache;
    const struct instance *instance;
    const struct render *render;
    struct draw_list *list;
    double length_m, aspect_deg, pixel_m;
    double spacing_m; /* Between lights in a line */
    double shape_m;   /* A shape's diameter. The least allowed is 0.6 m */
    const struct model_lamp *mast, *anchor;
    double sidelight_z;
};

static struct rig rig_of(struct model_cache *cache, const struct instance *instance,
                         const struct render *render, struct draw_list *list)
{
    const struct model *model = instance->model;
    const struct vec3 eye = transform_local(&instance->transform, render->camera->eye.origin);
    const double length_m = model->high.y - model->low.y;
    struct rig rig = {.cache = cache,
                      .instance = instance,
                      .render = render,
                      .list = list,
                      .length_m = length_m,
                      .aspect_deg = angle_to_deg(atan2(eye.x, eye.y)),
                      .pixel_m = render_distance_m(render, instance->transform.origin) *
                                 camera_pixel(render->camera),
                      .spacing_m = length_m < SMALL_VESSEL_M ? 1 : 2,
                      .shape_m = length_m < SMALL_VESSEL_M   ? 0.6
                                 : length_m < LARGE_VESSEL_M ? 1.0
                                                             : 1.4};
    for (const struct model_lamp *lamp = model->lamps; lamp < model->lamps + model->lamp_count; lamp++) {
        if (lamp->kind == LAMP_MASTHEAD && (!rig.mast || lamp->position.z > rig.mast->position.z))
            rig.mast = lamp;
        if (lamp->kind == LAMP_ANCHOR && (!rig.anchor || lamp->position.y > rig.anchor->position.y))
            rig.anchor = lamp;
        if (lamp->kind == LAMP_PORT)
            rig.sidelight_z = lamp->position.z;
    }
    rig.mast = rig.mast ? rig.mast : rig.anchor;
    return rig;
}

static struct vec3 above(struct vec3 place, double meters)
{
    return vec3_of(place.x, place.y, place.z + meters);
}

static void add_light(const struct rig *rig, enum light_kind kind, struct vec3 place, enum navaid_color color)
{
    if (rules_light_shows(kind, rig->aspect_deg))
        draw_list_add_lamp(rig->list, rig->instance, place, lamp_color(color),
                           rules_light_range_nm(kind, rig->length_m));
}

static void add_spar(const struct rig *rig, struct vec3 from, struct vec3 to, double diameter_m)
{
    const struct transform *transform = &rig->instance->transform;
    if (diameter_m < MIN_SPAR_PX * rig->pixel_m)
        return;
    rope_add(&rig->list->gear, rig->render,
             (struct rope){.from = transform_point(transform, from),
                           .to = transform_point(transform, to),
                           .diameter_m = diameter_m,
                           .color = spar_color});
}

static bool shapes_show(const struct rig *rig)
{
    return rig->render->lighting->darkness < SHAPES_BELOW_DARKNESS &&
           rig->shape_m > MIN_SHAPE_PX * rig->pixel_m;
}

/* Hangs them from the top down, with the foot of the lowest at that place. Returns the top. */
static struct vec3 hoist(const struct rig *rig, const enum day_shape *shapes, size_t count, struct vec3 foot)
{
    struct vec3 place = foot;
    for (size_t i = count; i-- > 0;) {
        struct instance shape = {.model = model_cache_find(rig->cache, shape_models[shapes[i]].model),
                                 .transform = transform_scaled(rig->instance->transform, rig->shape_m),
                                 .paint = color_gray(1)};
        shape.transform.origin = transform_point(&rig->instance->transform, place);
        draw_list_add(rig->list, &shape);
        place.z += shape_models[shapes[i]].height * rig->shape_m +
                   (i > 0 ? SHAPE_GAP_M * fmin(rig->shape_m, 1) : 0.3);
    }
    add_spar(rig, above(foot, -1), place, 0.03);
    return place;
}

static void add_anchor_ball(const struct rig *rig)
{
    if (!rig->anchor || !shapes_show(rig))
        return;
    const struct vec3 head = rig->anchor->position;
    const struct vec3 top = hoist(rig, (const enum day_shape[]){SHAPE_BALL}, 1,
                                  vec3_of(head.x, head.y + 1.2 * rig->shape_m, head.z - 2 * rig->shape_m));
    add_spar(rig, top, head, 0.03);
}

void vessel_add_anchor_ball(struct model_cache *cache, const struct instance *instance,
                            const struct render *render, struct draw_list *list)
{
    const struct rig rig = rig_of(cache, instance, render, list);
    add_anchor_ball(&rig);
}

static void add_fixed_lights(const struct rig *rig, const struct vessel_lights *lights)
{
    const struct model *model = rig->instance->model;
    for (const struct model_lamp *lamp = model->lamps; lamp < model->lamps + model->lamp_count; lamp++) {
        const struct vec3 place = lamp->position;
        if (lamp->kind == LAMP_MASTHEAD && lamp != rig->mast && lights->second_masthead)
            add_light(rig, LIGHT_MASTHEAD, place, NAVAID_WHITE);
        if (lamp->kind == LAMP_PORT && lights->sidelights)
            add_light(rig, LIGHT_PORT, place, NAVAID_RED);
        if (lamp->kind == LAMP_STARBOARD && lights->sidelights)
            add_light(rig, LIGHT_STARBOARD, place, NAVAID_GREEN);
        if (lamp->kind == LAMP_ANCHOR && lights->anchor_lights)
            add_light(rig, LIGHT_ALL_ROUND, place, NAVAID_WHITE);
        if (lamp->kind == LAMP_DECK)
            lamp_add_working_light(rig->instance, place, rig->list);
        for (int i = 0; lamp->kind == LAMP_STERN && i < lights->sternlight + lights->towing_lights; i++)
            add_light(rig, LIGHT_STERN, above(place, i * rig->spacing_m),
                      i == 0 && lights->sternlight ? NAVAID_WHITE : NAVAID_YELLOW);
    }
}

static void add_beacon(const struct rig *rig, enum beacon beacon)
{
    if (!rules_beacon_is_lit(beacon, rig->render->frame->time_s))
        return;
    const struct vec3 head = vec3_of(0, rig->instance->model->high.y, rig->sidelight_z + 1);
    if (beacon != BEACON_SPECIAL || rules_light_shows(LIGHT_MASTHEAD, rig->aspect_deg))
        draw_list_add_lamp(
            rig->list, rig->instance,
            beacon == BEACON_SPECIAL ? head : above(rig->mast->position, beacon == BEACON_BLUE ? -0.6 : 1.8),
            beacon == BEACON_BLUE ? vec3_of(0.1, 0.3, 1) : lamp_color(NAVAID_YELLOW), BEACON_RANGE_NM);
}

/* Annex I, 4(b): they stand as far out as they can, and no higher than the lowest on the mast. */
static void add_dredge_sides(const struct rig *rig, enum side clear_side, double top_z)
{
    const double out_m = fmax(2, 0.42 * model_size(rig->instance->model).x);
    const struct vec3 mast = rig->mast->position;
    add_spar(rig, vec3_of(mast.x - out_m, mast.y, top_z), vec3_of(mast.x + out_m, mast.y, top_z), 0.16);
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        const bool is_clear = side == clear_side;
        const struct vec3 end = vec3_of(mast.x + side * out_m, mast.y, top_z);
        for (int i = 0; i < 2; i++)
            add_light(rig, LIGHT_ALL_ROUND, above(end, -0.2 - i * rig->spacing_m),
                      is_clear ? NAVAID_GREEN : NAVAID_RED);
        const enum day_shape shape = is_clear ? SHAPE_DIAMOND : SHAPE_BALL;
        if (shapes_show(rig))
            hoist(rig, (const enum day_shape[]){shape, shape}, 2,
                  above(end, -2 * shape_models[shape].height * rig->shape_m - SHAPE_GAP_M - 0.3));
    }
}

/* Annex I, 2: the masthead lights are above all others, and the all-round lights are above the sidelights, by
 * twice their own spacing in a fishing vessel. */
static void add_mast(const struct rig *rig, const struct vessel_lights *lights, bool fishes)
{
    const struct vec3 head = rig->mast->position;
    const int count = lights->mastheads + (int)lights->all_round_count;
    const double room = lights->clear_side != SIDE_NONE ? 3 : fishes ? 2 : 1;
    const double lowest_z = rig->sidelight_z + room * rig->spacing_m;
    const double foot_z = count > 1 ? fmax(lowest_z, head.z - (count - 1) * rig->spacing_m) : head.z;
    double top_z = foot_z + (count - 1) * rig->spacing_m;
    for (int i = 0; i < count; i++) {
        const bool is_masthead = i < lights->mastheads;
        add_light(rig, is_masthead ? LIGHT_MASTHEAD : LIGHT_ALL_ROUND,
                  vec3_of(head.x, head.y, top_z - i * rig->spacing_m),
                  is_masthead ? NAVAID_WHITE : lights->all_round[i - lights->mastheads]);
    }
    if (lights->clear_side != SIDE_NONE)
        add_dredge_sides(rig, lights->clear_side, foot_z);
    if (lights->shape_count > 0 && shapes_show(rig)) {
        /* They hang from a gaff, clear of the mast as seen from any side. */
        const double out_m = 0.4 + 0.8 * rig->shape_m;
        const double from_z =
            lights->clear_side != SIDE_NONE ? foot_z : fmax(lowest_z, head.z - 3 * rig->shape_m);
        const struct vec3 peak =
            hoist(rig, lights->shapes, lights->shape_count, vec3_of(head.x + out_m, head.y + out_m, from_z));
        add_spar(rig, vec3_of(head.x, head.y, peak.z), peak, 0.08);
        top_z = fmax(top_z, peak.z);
    }
    if (top_z > head.z)
        add_spar(rig, head, vec3_of(head.x, head.y, top_z + 0.3), 0.1 * rig->spacing_m);
}

void vessel_add_lights(struct model_cache *cache, const struct instance *instance, const struct ship *ship,
                       const struct render *render, struct draw_list *list)
{
    const struct rig rig = rig_of(cache, instance, render, list);
    const struct vessel_lights lights = rules_lights(render->frame->rules, ship);
    add_fixed_lights(&rig, &lights);
    if (!rig.mast)
        return;
    add_mast(&rig, &lights, ship->status == NAV_FISHING || ship->status == NAV_TRAWLING);
    add_beacon(&rig, lights.beacon);
    if (ship->status == NAV_ANCHORED)
        add_anchor_ball(&rig);
}

/* A bridle from the barge's bow joins the hawser, which sags toward the tug's towing bitt. */
void vessel_add_hawser(const struct instance *instance, const struct ship *ship, const struct render *render,
                       struct draw_list *list)
{
    const struct view_frame *frame = render->frame;
    for (size_t i = 0; i < frame->vessel_count && ship->status == NAV_TOWED; i++) {
        const struct ship *tug = &frame->vessels[i];
        if (tug->id != ship->towed_by)
            continue;
        const struct model *model = instance->model;
        const struct vec3 bitt = vec3_from_chart(vec2_advance(tug->motion.position, tug->motion.heading_deg,
                                                              -0.3 * tug->length_ft / FEET_PER_YARD),
                                                 TOWING_BITT_M);
        const struct vec3 bow = transform_point(&instance->transform, vec3_of(0, model->high.y, 2.4));
        const double span_m = vec3_length(vec3_sub(bitt, bow));
        struct rope rope = {.from = bitt,
                            .to = vec3_mix(bow, bitt, fmin(0.5, 10 / fmax(span_m, 1))),
                            .sag_m = span_m * (motion_ground_speed_kn(&tug->motion) > 2 ? 0.015 : 0.06),
                            .diameter_m = HAWSER_M,
                            .color = {0.62, 0.55, 0.36}};
        rope_add(&list->gear, render, rope);
        rope.sag_m = 0;
        for (int side = -1; side <= 1; side += 2) {
            rope.from = transform_point(&instance->transform,
                                        vec3_of(side * 0.7 * model->high.x, model->high.y - 1, 2.8));
            rope_add(&list->gear, render, rope);
        }
    }
}
