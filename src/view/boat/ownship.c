#include "boat/ownship.h"

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/view/cockpit.h"
#include "ood/world/seaway.h"
#include "sea/wake.h"

#define AXIS_DEPTH 0.6         /* As a part of the hull's radius */
#define RUDDER_STOCK 0.445     /* Abaft her center, as a part of her length */
#define WAKE_START 0.33        /* Likewise; this is where her deck goes under */
#define MISSILE_DECK_RADII 0.5 /* Its height above the water */
#define AFTER_CLEAT 0.29
#define FORWARD_CLEAT 0.38
#define CLEAT_RADII 0.3 /* From her centerline */
#define SHAKE_S 3.0
#define LOWEST_EYE_M 2.5 /* Above still water, however deep the trough */
#define AWASH_MARGIN_M 7.0

/* These dimensions match submarine-sail.model, whose origin is under the officer. */
#define MODEL_EYE_M 8.23
#define SAIL_MIDDLE_M (-2.4)
#define SAIL_HALF_LENGTH_M 4.0
#define SAIL_TOP_M 7.2
#define PLANES_M 4.9
static const struct vec3 ensign_truck = {-0.45, -4.3, 10.0};

struct ownship ownship_make(const char *class_name, const struct hull *hull, struct model_cache *cache,
                            const struct assets *assets, struct gfx_store *store)
{
    const double radius_m = hull->beam_ft * METERS_PER_FOOT / 2;
    const bool is_ohio = text_same(class_name, "ohio");
    struct ownship ownship = {
        .form = {hull->length_ft * METERS_PER_FOOT, radius_m, -AXIS_DEPTH * radius_m,
                 is_ohio ? MISSILE_DECK_RADII * radius_m : 0},
        .size = *hull,
        .bridge_y_m = hull->bridge_forward_yd * METERS_PER_YARD,
        .eye_z_m = hull->eye_height_ft * METERS_PER_FOOT,
        .wing_ft = hull_wing_ft(hull, class_name),
        .ensign = ensign_paint(store),
    };
    if (!ship_class_is_submarine(ship_class_find(class_name))) {
        ownship.surface = surface_ship_make(class_name, hull, cache, store);
        return ownship;
    }
    ownship.hull = hull_make_mesh(&ownship.form, store);
    ownship.plating = hull_paint(&ownship.form, assets, store);
    ownship.sail = model_cache_find(cache, is_ohio ? "ohio-sail" : "submarine-sail");
    ownship.masts = model_cache_find(cache, "submarine-masts");
    ownship.rail = model_cache_find(cache, "submarine-rail");
    ownship.windscreen = model_cache_find(cache, "submarine-windscreen");
    ownship.rudder = model_cache_find(cache, is_ohio ? "ohio-rudder" : "submarine-rudder");
    return ownship;
}

static struct transform level_transform(const struct view_frame *frame)
{
    return transform_at(vec3_from_chart(frame->motion.position, 0), frame->motion.heading_deg);
}

static struct transform riding(const struct ownship *ownship, const struct conditions *conditions,
                               const struct wave_field *waves, const struct view_frame *frame)
{
    if (!conditions->boat_motion)
        return level_transform(frame);
    const struct seaway_motion ride = seaway_motion_at(waves, &ownship->size, &frame->motion, frame->time_s);
    struct transform transform =
        transform_turned(level_transform(frame), 0, ride.pitch_deg, ride.roll_deg + frame->heel_deg);
    const double eye_m = transform_point(&transform, vec3_of(0, ownship->bridge_y_m, ownship->eye_z_m)).z;
    transform.origin.z = fmax(ride.heave_m, fmin(LOWEST_EYE_M, 0.9 * ownship->eye_z_m) - eye_m);
    if (!frame->grounded)
        return transform;
    const double since_s = frame->since_grounding_s, shake = scalar_smoothstep(SHAKE_S, 0, since_s);
    return transform_turned(transform, 0, 0.45 * shake * sin(23 * since_s), 1.4 * shake * sin(17 * since_s));
}

static struct transform afloat(const struct ownship *ownship, const struct render *render)
{
    return riding(ownship, render->conditions, render->waves, render->frame);
}

struct transform ownship_eye(const struct ownship *ownship, const struct conditions *conditions,
                             const struct wave_field *waves, const struct view_frame *frame)
{
    const struct head_pose *head = &frame->head;
    const double reach_ft = ownship->wing_ft + COCKPIT_LEAN_SIDEWAYS_FT;
    const struct vec3 lean_ft = {
        scalar_clamp(head->right_ft, -reach_ft, reach_ft),
        scalar_clamp(head->forward_ft, -COCKPIT_LEAN_BACK_FT, COCKPIT_LEAN_FORWARD_FT),
        scalar_clamp(head->up_ft, -COCKPIT_LEAN_DOWN_FT, COCKPIT_LEAN_UP_FT)};
    const struct transform boat = riding(ownship, conditions, waves, frame);
    /* Anyone who holds binoculars steadies them against the boat's motion. */
    struct transform eye = frame->binoculars ? level_transform(frame) : boat;
    eye.origin = transform_point(
        &boat, vec3_step(vec3_of(0, ownship->bridge_y_m, ownship->eye_z_m), lean_ft, METERS_PER_FOOT));
    return transform_turned(eye, head->yaw_deg, head->pitch_deg, head->roll_deg);
}

struct transform ownship_stand(const struct ownship *ownship, const struct render *render)
{
    struct transform boat = afloat(ownship, render);
    boat.origin = transform_point(&boat, vec3_of(0, ownship->bridge_y_m, ownship->eye_z_m));
    return boat;
}

static struct instance fitting(const struct ownship *ownship, const struct render *render,
                               const struct model *model, struct vec3 place)
{
    struct transform transform = afloat(ownship, render);
    transform.origin = transform_point(&transform, place);
    return (struct instance){.model = model, .transform = transform, .paint = color_gray(1)};
}

static struct instance on_sail(const struct ownship *ownship, const struct render *render,
                               const struct model *model)
{
    return fitting(ownship, render, model, vec3_of(0, ownship->bridge_y_m, ownship->eye_z_m - MODEL_EYE_M));
}

/* Looking aft, these fill much of the screen. */
static void draw_sail(const struct ownship *ownship, const struct render *render,
                      void (*draw)(const struct instance *, const struct render *))
{
    const struct model *models[] = {ownship->masts, ownship->rail, ownship->sail};
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        struct instance solid = on_sail(ownship, render, models[i]);
        solid.lit_coarsely = solid.highlighted = render->assets->quality != VIEW_QUALITY_HIGH;
        solid.mottled = solid.lit_coarsely && models[i] == ownship->masts;
        if (instance_in_sight(&solid, render->camera))
            draw(&solid, render);
    }
}

struct outlook ownship_outlook(const struct ownship *ownship, const struct render *render)
{
    const struct view_frame *frame = render->frame;
    if (!ownship->surface.body || frame->camera || frame->boat_hidden || frame->binoculars)
        return outlook_whole();
    const struct transform boat = afloat(ownship, render);
    return surface_ship_outlook(&ownship->surface, render->camera, &boat);
}

struct vec3 ownship_chock(const struct ownship *ownship, const struct render *render, struct vec2 aboard_yd)
{
    const struct hull_form *form = &ownship->form;
    const double y_m = aboard_yd.y * METERS_PER_YARD;
    /* A submarine's cleats are on the part of her deck that is dry. */
    const struct vec2 cleat = {CLEAT_RADII * form->radius,
                               scalar_clamp(y_m, -AFTER_CLEAT * form->length, FORWARD_CLEAT * form->length)};
    struct vec3 chock = ownship->surface.body ? surface_ship_deck_edge(&ownship->surface, y_m)
                                              : vec3_raised(cleat, hull_height(form, cleat));
    chock.x *= aboard_yd.x == 0 ? 0 : copysign(1, aboard_yd.x);
    const struct transform boat = afloat(ownship, render);
    return transform_point(&boat, chock);
}

struct vec2 ownship_relative_wind(const struct render *render)
{
    const struct motion *motion = &render->frame->motion;
    const struct vec2 way =
        vec2_scale(vec2_from_bearing(motion->heading_deg), motion->ahead_ft_s * METERS_PER_FOOT);
    return vec2_sub(render->wind_m_s, vec2_add(way, render->current_m_s));
}

/* The speed that her bow wave shows. A grounding stops her at once, but the water takes time to settle. */
static double ahead_kn(const struct render *render)
{
    const struct view_frame *frame = render->frame;
    const double now_kn = frame->motion.ahead_ft_s / FEET_PER_SECOND_PER_KNOT;
    if (!frame->grounded || !frame->trail || frame->since_grounding_s > SHAKE_S)
        return now_kn;
    double struck_kn = 0;
    for (size_t i = 0; i < TRAIL_POINTS; i++)
        if (frame->trail->times_s[i] < frame->time_s - frame->since_grounding_s)
            struck_kn = frame->trail->motions[i].ahead_ft_s / FEET_PER_SECOND_PER_KNOT;
    return fmax(now_kn, struck_kn * scalar_smoothstep(SHAKE_S, 0, frame->since_grounding_s));
}

static void add_race(const struct transform *boat, const struct render *render, struct vec2 start_m,
                     struct vec2 thrust, double width_m, struct draw_list *list)
{
    const double share = vec2_length(thrust), strength = fmin(1.3 * sqrt(share), 1);
    if (share == 0)
        return;
    const struct vec2 end_m = vec2_sub(start_m, vec2_scale(thrust, (2.5 + 4 * strength) * width_m / share));
    wake_add_race(&list->foam, render,
                  (struct line){vec3_level(transform_point(boat, vec3_raised(start_m, 0))),
                                vec3_level(transform_point(boat, vec3_raised(end_m, 0)))},
                  width_m, strength);
}

/* With headway, her wake takes the place of her screws' race. */
static void add_wash(const struct hull_form *form, const struct transform *boat, const struct render *render,
                     struct draw_list *list)
{
    const struct view_wash *wash = &render->frame->wash;
    /* A single screw's race is drawn in two halves. Backing, it boils up along her quarters. */
    for (int side = -1; side <= 1; side += 2) {
        const double thrust = wash->screws - side * wash->twist;
        if (thrust > 0)
            add_race(boat, render, (struct vec2){0.35 * side * form->radius, -0.46 * form->length},
                     (struct vec2){0, thrust * scalar_smoothstep(7, 3, ahead_kn(render))}, 0.9 * form->radius,
                     list);
        else
            add_race(boat, render, (struct vec2){0.45 * side * form->radius, -0.52 * form->length},
                     (struct vec2){0.22 * side * thrust, thrust}, 1.2 * form->radius, list);
    }
    add_race(boat, render, (struct vec2){0, 0.42 * form->length}, (struct vec2){wash->bow, 0},
             0.7 * form->radius, list);
    add_race(boat, render, (struct vec2){0, -0.38 * form->length}, (struct vec2){wash->stern, 0},
             0.9 * form->radius, list);
}

void ownship_place(const struct ownship *ownship, const struct render *render, struct draw_list *list)
{
    const struct hull_form *form = &ownship->form;
    const struct transform boat = afloat(ownship, render);
    const struct trail *trail = render->frame->trail;
    if (trail && trail->started)
        wake_add_kelvin(&list->foam, render,
                        &(struct kelvin_source){&render->frame->motion, trail, ahead_kn(render),
                                                0.48 * form->length, 2 * form->radius});
    spray_add(&list->spray, render, ownship, &boat, ahead_kn(render));
    add_wash(form, &boat, render, list);
    if (ownship->surface.body) {
        surface_ship_place(&ownship->surface, render, &boat, ahead_kn(render), list);
        return;
    }
    struct instance rudder =
        fitting(ownship, render, ownship->rudder, vec3_of(0, -RUDDER_STOCK * form->length, 0));
    /* Right rudder swings the trailing edge to starboard. */
    rudder.transform = transform_turned(rudder.transform, -render->frame->motion.rudder_deg, 0, 0);
    draw_list_add(list, &rudder);
    instance_add_lamps(&rudder, render, !render->secured, list);
    wake_add_trail(
        &list->foam, render,
        (struct wake_shape){WAKE_START * form->length, 0.05 * form->length, 2 * form->radius, 0, 1});
    /* From the bridge the wash is never in front of the hull, so it can be shaded as coarsely as the sea. */
    bow_wave_add(&list->bow_wave, render->frame->camera ? &list->bow_wave : &list->foam, render, form, &boat,
                 ahead_kn(render));
}

/* A submarine's plating shows through the water, and her bow wave lies over it, so no depth must hide them.
 */
void ownship_draw_sea_depth(const struct ownship *ownship, const struct render *render, struct box pixels)
{
    const struct transform boat = level_transform(render->frame);
    const struct line axis = {
        vec3_level(transform_point(&boat, vec3_of(0, -WAKE_START * ownship->form.length, 0))),
        vec3_level(transform_point(&boat, vec3_of(0, ownship->form.length / 2, 0)))};
    const bool awash = ownship->hull && !render->frame->boat_hidden;
    sea_draw_depth(render, axis, awash ? ownship->form.radius + AWASH_MARGIN_M : 0, pixels);
}

/* hull.glsl takes the water's height at even steps from her stern to her bow. */
static void set_water(struct gfx_node *node, const struct render *render, const struct transform *boat,
                      double length_m)
{
    float heights_m[16];
    for (size_t i = 0; i < COUNT_OF(heights_m); i++) {
        const struct vec3 station = transform_point(boat, vec3_of(0, ((double)i / 15 - 0.5) * length_m, 0));
        heights_m[i] = (float)sea_surface_at(render->surface, vec3_level(station)).height_m;
    }
    gfx_node_uniform(node, "u_water", heights_m, 16);
    uniform_number(node, "u_length", length_m);
}

static void draw_plating(const struct ownship *ownship, const struct render *render)
{
    const struct transform boat = afloat(ownship, render);
    const double pace = scalar_clamp(ahead_kn(render) / 20, 0, 1), raised_m = ownship->eye_z_m - MODEL_EYE_M;
    const struct gfx_material material = {
        render->assets->programs[PROGRAM_HULL], {ownship->plating}, GFX_DEPTH_WRITE, true, true};
    struct gfx_node *node = gfx_camera_add(render->pass, ownship->hull, &material);
    uniform_transform(node, render->camera, &boat);
    set_water(node, render, &boat, ownship->form.length);
    uniform_vec4(node, "u_sail",
                 vec3_of(ownship->bridge_y_m + SAIL_MIDDLE_M, SAIL_HALF_LENGTH_M, SAIL_TOP_M + raised_m),
                 PLANES_M + raised_m);
    uniform_vec3(node, "u_wetting",
                 vec3_of(0.5 + 1.2 * pace + 0.02 * render->conditions->weather.wind.speed_kn,
                         hull_waterline_end(&ownship->form, 1) - 19 * pace,
                         fmin(3 * render->conditions->weather.rain, 1)));
}

void ownship_draw_solids(const struct ownship *ownship, const struct render *render)
{
    if (ownship->surface.body) {
        const struct transform boat = afloat(ownship, render);
        surface_ship_draw(&ownship->surface, render, &boat);
        return;
    }
    draw_sail(ownship, render, instance_draw);
}

void ownship_draw_hull(const struct ownship *ownship, const struct render *render, const struct sea *sea,
                       const struct draw_list *list)
{
    const struct transform boat = afloat(ownship, render);
    if (ownship->surface.body) {
        surface_ship_draw_outlines(&ownship->surface, render, &boat);
        sea_draw_foam(sea, render, &list->bow_wave);
        return;
    }
    draw_plating(ownship, render);
    sea_draw_foam(sea, render, &list->bow_wave);
}

void ownship_draw_fittings(const struct ownship *ownship, const struct render *render)
{
    if (ownship->surface.body) {
        const struct transform boat = afloat(ownship, render);
        ensign_draw(ownship->ensign, render, transform_point(&boat, surface_ship_truck(&ownship->surface)),
                    ownship_relative_wind(render));
        return;
    }
    const struct instance windscreen = on_sail(ownship, render, ownship->windscreen);
    ensign_draw(ownship->ensign, render, transform_point(&windscreen.transform, ensign_truck),
                ownship_relative_wind(render));
    draw_sail(ownship, render, instance_draw_outline);
    instance_draw(&windscreen, render);
}
