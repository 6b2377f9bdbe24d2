#include "navaids/navaids.h"

#include "navaids/cues.h"
#include "navaids/label.h"
#include "ood/base/memory.h"
#include "sea/wake.h"

#define BUOY_LENGTH_M 2.7
#define LEAN_DEG_PER_KNOT 4.5
#define MIN_LANDMARK_PX 3.5
#define MIN_BUOY_PX 1.4 /* An enlarged buoy is then lost at about 3 miles, as it is at sea */
#define MAX_LEAN_DEG 22.0

struct navaid_model {
    const struct navaid *navaid;
    const struct model *model;
    struct label label; /* Of a buoy */
    double heading_deg;
    double foot_m, structure_m; /* The hill that it stands on, and its own height as the harbor counts it */
};

struct vec3 navaid_paint(enum navaid_color color)
{
    static const uint32_t paints[] = {
        [NAVAID_WHITE] = 0xf4f4f0,  [NAVAID_RED] = 0xe62a1c,   [NAVAID_GREEN] = 0x0fa848,
        [NAVAID_YELLOW] = 0xf5c814, [NAVAID_BLACK] = 0x18181a, [NAVAID_ORANGE] = 0xf57a14,
        [NAVAID_BLUE] = 0x1450c8};
    return color_from_hex(paints[color]);
}

/* A buoy shows a number to a boat that comes along the channel. */
static double channel_course_deg(const struct channel *channel, struct vec2 position)
{
    double nearest_yd = INFINITY, course_deg = 0;
    for (size_t i = 0; i < channel->segment_count; i++) {
        const struct segment *segment = &channel->segments[i];
        if (!segment->has_centerline)
            continue;
        const double distance_yd = vec2_distance(position, line_nearest(segment->centerline, position));
        if (distance_yd < nearest_yd) {
            nearest_yd = distance_yd;
            course_deg = line_bearing(segment->centerline);
        }
    }
    return course_deg;
}

/* Buoys that look alike share one. */
static const struct model *with_trim(const struct navaid_models *navaids, const struct navaid_model *aid,
                                     struct model_cache *cache, struct gfx_store *store)
{
    const struct navaid *buoy = aid->navaid;
    if (buoy->pattern == PATTERN_PLAIN && buoy->topmark == TOPMARK_NONE)
        return aid->model;
    for (const struct navaid_model *other = navaids->items; other < aid; other++)
        if (other->navaid->shape == buoy->shape && other->navaid->color == buoy->color &&
            other->navaid->second_color == buoy->second_color && other->navaid->pattern == buoy->pattern &&
            other->navaid->topmark == buoy->topmark)
            return other->model;
    return model_cache_keep(cache, buoy_with_trim(aid->model, buoy, store));
}

struct navaid_models navaids_make(const struct harbor *harbor, struct model_cache *cache,
                                  const struct assets *assets, struct gfx_store *store)
{
    const struct navaid_models navaids = {memory_new(harbor->navaid_count, sizeof *navaids.items),
                                          harbor->navaid_count};
    for (size_t i = 0; i < navaids.count; i++) {
        const struct navaid *navaid = &harbor->navaids[i];
        struct navaid_model *aid = &navaids.items[i];
        *aid = (struct navaid_model){.navaid = navaid, .heading_deg = navaid->facing_deg};
        const struct aid_heights heights = terrain_aid_heights(&harbor->terrain, navaid);
        aid->foot_m = heights.foot_ft * METERS_PER_FOOT;
        aid->structure_m =
            (heights.top_ft - heights.foot_ft) * METERS_PER_FOOT * (navaid->shape == NAVAID_TOWER ? 1 : 2);
        if (navaid->kind == NAVAID_BUOY) {
            aid->model = model_cache_find(cache, navaid->shape == NAVAID_CAN   ? "buoy-can"
                                                 : navaid->shape == NAVAID_NUN ? "buoy-nun"
                                                                               : "buoy-pillar");
            aid->model = with_trim(&navaids, aid, cache, store);
            aid->label = label_make(navaid, assets, store);
            aid->heading_deg = channel_course_deg(&harbor->channel, navaid->position);
        } else if (navaid->model[0]) {
            aid->model = model_cache_find(cache, navaid->model);
        } else if (navaid->kind == NAVAID_LIGHTHOUSE) {
            aid->model = model_cache_find(cache, "lighthouse");
        } else {
            aid->model = model_cache_keep(cache, tower_make(harbor, navaid, aid->structure_m, store));
        }
    }
    return navaids;
}

static struct transform place_buoy(const struct navaid_model *aid, struct vec2 place,
                                   const struct render *render, double phase)
{
    const struct view_frame *frame = render->frame;
    const struct vec3 position = vec3_from_chart(place, 0);
    const double lean_deg =
        scalar_clamp(LEAN_DEG_PER_KNOT * frame->water.drift_kn, -MAX_LEAN_DEG, MAX_LEAN_DEG);
    struct transform transform =
        transform_turned(transform_at(position, frame->water.set_deg), 0, -lean_deg, 0);
    transform = transform_turned(
        transform, aid->heading_deg - frame->water.set_deg + 5 * sin(0.2 * frame->time_s + phase), 0, 0);
    transform = sea_float(render, transform, (struct vec2){BUOY_LENGTH_M, BUOY_LENGTH_M}, NULL);
    const double pixel = render->conditions->true_sizes ? 0 : camera_cue_pixel(render->camera);
    return transform_scaled(transform, cue_buoy_scale(pixel, render_distance_m(render, position)));
}

static struct transform place_fixed(const struct navaid_model *aid, struct vec2 place,
                                    const struct render *render, double naked_pixel)
{
    const double scale = aid->navaid->shape != NAVAID_TOWER ? cue_tower_scale(naked_pixel) / 2
                                                            : aid->structure_m / fmax(aid->model->high.z, 1);
    return transform_scaled(
        transform_at(vec3_from_chart(place, aid->foot_m - render->tide_m), aid->heading_deg),
        fmax(scale, 0.01));
}

static struct view_navaid_fault fault_of(const struct view_frame *frame, size_t navaid)
{
    for (size_t i = 0; i < frame->navaid_fault_count; i++)
        if (frame->navaid_faults[i].navaid == navaid)
            return frame->navaid_faults[i];
    return (struct view_navaid_fault){.navaid = navaid};
}

void navaids_place(const struct navaid_models *navaids, enum navaid_choice choice,
                   const struct render *render, struct draw_list *list)
{
    const double naked_pixel = camera_cue_pixel(render->camera) * render->camera->magnification;
    const double pixel = render->conditions->true_sizes ? 0 : naked_pixel;
    for (size_t i = 0; i < navaids->count; i++) {
        struct navaid_model *aid = &navaids->items[i];
        const struct navaid *navaid = aid->navaid;
        const bool afloat = navaid->kind == NAVAID_BUOY;
        const struct view_navaid_fault fault = fault_of(render->frame, i);
        const struct vec2 place = vec2_add(navaid->position, fault.shift_yd);
        if (fault.missing || choice == (afloat ? NAVAIDS_FIXED : NAVAIDS_AFLOAT))
            continue;
        const struct instance instance = {
            .model = aid->model,
            .transform = afloat ? place_buoy(aid, place, render, 2.4 * (double)i)
                                : place_fixed(aid, place, render, pixel),
            .paint = navaid_paint(navaid->color),
            .fluorescence = navaid->kind == NAVAID_LANDMARK ? 0 : 0.6 * cue_fluorescence(pixel),
            .background = navaid->kind == NAVAID_LANDMARK,
            .label = aid->label.texture,
            .label_size = cue_number_size(pixel),
        };
        if (afloat)
            label_fit(&aid->label, navaid, render, &instance.transform);
        const double least_px = afloat && pixel > 0               ? MIN_BUOY_PX
                                : navaid->kind == NAVAID_LANDMARK ? MIN_LANDMARK_PX
                                                                  : 0;
        if (aid->model->high.z * vec3_length(instance.transform.up) >
            least_px * camera_pixel(render->camera) * render_distance_m(render, instance.transform.origin))
            draw_list_add(list, &instance);
        if (navaid->model[0])
            instance_add_lamps(&instance, render, false, list);
        if (afloat)
            wake_add_straight(&list->foam, render, instance.transform.origin,
                              render->frame->water.set_deg + 180, (struct vec2){BUOY_LENGTH_M, BUOY_LENGTH_M},
                              2.5 * render->frame->water.drift_kn);
        /* Range lights keep time with each other, but buoys each have their own clock. */
        const double clock_s = render->frame->time_s + (afloat ? 0.737 * (double)i : 0);
        const struct vec2 eye = vec2_scale(vec3_level(render->camera->eye.origin), 1 / METERS_PER_YARD);
        const struct light_shown shown = navaid_light_shown(navaid, vec2_bearing(eye, place), clock_s);
        if (fault.unlit || shown.range_nm == 0)
            continue;
        for (size_t j = 0; j < aid->model->lamp_count; j++)
            if (aid->model->lamps[j].kind == LAMP_AID)
                draw_list_add_lamp(list, &instance, aid->model->lamps[j].position, lamp_color(shown.color),
                                   shown.range_nm);
    }
}
