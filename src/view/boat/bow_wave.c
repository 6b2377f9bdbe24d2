/* A round bow does not cut the water but lifts it: a glassy sheet climbs the dome, falls away on each side
 * and breaks. The mesh is ribs that cross the waterline, from the stem down one side, and then the same
 * again. */
#include "boat/ownship.h"
#include "ood/base/memory.h"
#include "shape/noise.h"

enum {
    BOW_RIBS = 13,
    SIDE_RIBS = 10,
};

/* Points along a rib. At -1 it meets the middle of the deck, at 0 the waterline, and at 1 the edge of the
 * wash. */
static const double rib_points[] = {-1, -0.75, -0.52, -0.32, -0.15, 0, 0.09, 0.34, 0.58, 0.8, 1};

/* The bands over the hull and over the sea overlap between these points, which hides their seam. */
enum {
    WATERLINE_POINT = 5,
    CLEAR_POINT = 6,
};

#define STANDARD_KN 12.0
#define FLANK_KN 20.0
#define STRENGTH_EXPONENT 1.15
#define PATTERN_M_S 4.25 /* The foam moves aft at one speed, or a change of bell would make it jump */
#define PATTERN_REPEAT_S 3600.0

/* The numbers here and in the functions below set the wave's look. They have no effect on the boat. */
#define BOW_PART 0.22 /* The bow's ribs cover this part of her length */
#define STERN_FADE_M 6.0
#define SECOND_MOUND_AFT_M 62.0
#define SECOND_MOUND_WIDTH_M 16.0
#define SECOND_MOUND_HEIGHT_M 0.45
#define CREST_OUTBOARD 0.62 /* The crest runs out to this part of the wash's width */
#define CREST_WIDTH 0.22
#define CREST_DECAY_M 55.0
#define ABOVE_SEA_M 0.05
#define ABOVE_HULL_M 0.04
#define MAX_BREAKING 1.05

struct wave {
    const struct hull_form *form;
    const struct transform *boat;
    const struct sea_surface *sea;
    double stem_y, stern_y;
    double strength; /* 1 at a standard bell */
    double time_s, run_m, side;
};

struct rib {
    struct vec2 spine, waterline, outward;
    double aft_m; /* From the stem, around the waterline */
};

/* The water at one point of a rib. */
struct water_surface {
    double outboard; /* Runs from 0 at the hull to 1 at the edge of the wash */
    double surge;    /* Noise, from -0.5 to 0.5 */
    double crest;    /* Is 1 on the breaking crest */
    double height_m; /* Above the sea */
};

static double gaussian(double value, double middle, double width)
{
    return exp(-(value - middle) * (value - middle) / (width * width));
}

static struct rib rib_at(const struct wave *wave, int index)
{
    const double bow_m = BOW_PART * wave->form->length, bow_part = (double)index / BOW_RIBS;
    const double side_part = (double)(index - BOW_RIBS) / (SIDE_RIBS - 1);
    const double back_m = index <= BOW_RIBS ? bow_m * bow_part * bow_part
                                            : scalar_mix(bow_m, wave->stem_y - wave->stern_y, side_part);
    const double y = wave->stem_y - back_m, radius = hull_radius(wave->form, y);
    const double half_beam_m = sqrt(fmax(radius * radius - wave->form->axis_z * wave->form->axis_z, 0));
    /* The ribs fan out around the bow, from dead ahead to abeam. */
    const double fan_rad = M_PI / 2 * fmin(bow_part * 1.6, 1);
    return (struct rib){
        .spine = {0, fmin(y, wave->stem_y - 1.5 * wave->form->radius - 0.3 * back_m)},
        .waterline = {half_beam_m, y},
        .outward = {sin(fan_rad), cos(fan_rad)},
        .aft_m = back_m + fmin(half_beam_m, 0.6 * sqrt(back_m) + 0.5),
    };
}

/* `across` is one of rib_points. */
static struct vec2 rib_point(const struct wave *wave, const struct rib *rib, double across)
{
    if (across < 0)
        return vec2_mix(rib->waterline, rib->spine, -across);
    const double wash_width_m = 1.2 + wave->strength * (2.6 + 1.05 * sqrt(rib->aft_m) + 0.05 * rib->aft_m);
    return vec2_add(rib->waterline, vec2_scale(rib->outward, across * wash_width_m));
}

static struct water_surface water_at(const struct wave *wave, double aft_m, double across)
{
    const double outboard = fmax(across, 0);
    const double noise =
        noise_at(0.22 * (aft_m - wave->run_m) + 40 * wave->side, 2.5 * across + 0.7 * wave->time_s);
    const double surge = fmin(aft_m / 3, 1) * (noise - 0.5);
    /* The crest leaves her side at the shoulder, and runs out and aft. */
    const double crest_across = CREST_OUTBOARD * scalar_smoothstep(2, 26, aft_m);
    const double crest = gaussian(across, crest_across, CREST_WIDTH) * scalar_smoothstep(3, 16, aft_m) *
                         exp(-aft_m / CREST_DECAY_M);
    const double bow_mound_m =
        (2.75 - 0.5 * wave->strength) * gaussian(aft_m, 3 * wave->strength, 7 + 4.5 * wave->strength);
    const double second_mound_m =
        SECOND_MOUND_HEIGHT_M * gaussian(aft_m, SECOND_MOUND_AFT_M, SECOND_MOUND_WIDTH_M);
    const double mounds_m = (bow_mound_m + second_mound_m) * gaussian(outboard, 0, 0.42);
    const double crest_m = crest * (0.4 + 0.7 * surge), chop_m = 0.3 * surge * (1 - outboard);
    return (struct water_surface){outboard, surge, crest,
                                  ABOVE_SEA_M + wave->strength * (mounds_m + crest_m + chop_m)};
}

/* Sets the three amounts that foam.glsl reads. `depth_m` is the depth of the water over the hull. */
static void set_foam(struct vertex *vertex, const struct water_surface *water, double strength, double aft_m,
                     double depth_m)
{
    const double breaking = fmin(strength, MAX_BREAKING), outboard = water->outboard;
    const double at_hull = gaussian(depth_m, 0, 0.35 + 0.25 * strength);
    const double unbroken = gaussian(aft_m, 0, 2 + 6.5 * strength) * (1 - at_hull);
    const double hull_foam = at_hull * (0.5 + 0.45 * breaking);
    const double wash = 0.36 + 0.62 * water->crest + 0.22 * gaussian(outboard, 0, 0.3);
    const double foam = fmax(hull_foam, breaking * wash * (1 - 0.5 * unbroken));
    const double bubbles = breaking * (1 - 0.35 * unbroken) * (1 - outboard * outboard);
    const double clear_sheet = 0.9 * fmin(2 * strength, 1) * scalar_smoothstep(0, 0.7, depth_m);
    vertex->extra[0] = foam * (1 + 0.4 * water->surge);
    vertex->extra[1] = bubbles * scalar_smoothstep(-0.1, 0.6, depth_m);
    vertex->extra[2] = clear_sheet * (1 - outboard);
}

static struct vertex wave_vertex(const struct wave *wave, const struct rib *rib, double across)
{
    const struct vec2 place = rib_point(wave, rib, across);
    const struct water_surface water = water_at(wave, rib->aft_m, across);
    const struct vec3 on_hull =
        transform_point(wave->boat, vec3_of(wave->side * place.x, place.y, hull_height(wave->form, place)));
    const double hull_z = on_hull.z - sea_surface_at(wave->sea, vec3_level(on_hull)).height_m;
    const double depth_m = water.height_m - hull_z;
    const double outer_fade = scalar_smoothstep(1, 0.6, across),
                 dry_fade = scalar_smoothstep(-0.35, 0, depth_m);
    const double spine_fade = scalar_smoothstep(
        0.5, 3, place.y - rib->spine.y + 3 * place.x + 3 * (1 + across) + 3 * fmax(depth_m, 0));
    const double stern_fade = scalar_smoothstep(0, STERN_FADE_M, place.y - wave->stern_y);
    struct vertex vertex = {
        .position = {on_hull.x, on_hull.y, fmax(water.height_m, hull_z + ABOVE_HULL_M)},
        .uv = {wave->side * (place.x - 0.1 * rib->aft_m) / (0.8 * FOAM_TILE_M),
               (0.8 * (wave->stem_y - place.y) + 0.2 * rib->aft_m - wave->run_m) / FOAM_TILE_M},
        .alpha = outer_fade * dry_fade * spine_fade * stern_fade,
    };
    set_foam(&vertex, &water, wave->strength, rib->aft_m, depth_m);
    return vertex;
}

/* Copies the points from `first` to `last` of every rib. */
static void add_band(struct mesh *foam, const struct mesh *whole, size_t first, size_t last)
{
    const size_t ribs = whole->vertex_count / COUNT_OF(rib_points);
    for (size_t rib = 0; rib < ribs; rib++)
        for (size_t i = first; i <= last; i++)
            ARRAY_PUSH(foam->vertices, foam->vertex_count, whole->vertices[rib * COUNT_OF(rib_points) + i]);
    mesh_grid(foam, ribs, last - first + 1);
}

void bow_wave_add(struct mesh *over_hull, struct mesh *over_sea, const struct render *render,
                  const struct hull_form *form, const struct transform *boat, double speed_kn)
{
    const double time_s = render->frame->time_s;
    struct wave wave = {.form = form,
                        .boat = boat,
                        .sea = render->surface,
                        .stem_y = hull_waterline_end(form, 1),
                        .stern_y = hull_waterline_end(form, -1),
                        .strength = pow(scalar_clamp(speed_kn, 0, FLANK_KN) / STANDARD_KN, STRENGTH_EXPONENT),
                        .time_s = time_s,
                        .run_m = PATTERN_M_S * fmod(time_s, PATTERN_REPEAT_S)};
    struct mesh whole = {0};
    for (int side = 0; side < 2; side++) {
        wave.side = side ? -1 : 1;
        for (int i = 0; i < BOW_RIBS + SIDE_RIBS; i++) {
            const struct rib rib = rib_at(&wave, side ? i : BOW_RIBS + SIDE_RIBS - 1 - i);
            for (size_t j = 0; j < COUNT_OF(rib_points); j++)
                mesh_add(&whole, wave_vertex(&wave, &rib, rib_points[j]));
        }
    }
    mesh_grid(&whole, 2 * (size_t)(BOW_RIBS + SIDE_RIBS), COUNT_OF(rib_points));
    mesh_smooth(&whole, (struct mesh_offset){0});
    add_band(over_sea, &whole, WATERLINE_POINT, COUNT_OF(rib_points) - 1);
    for (size_t i = CLEAR_POINT; i < whole.vertex_count; i += COUNT_OF(rib_points))
        whole.vertices[i].color[3] = 0;
    add_band(over_hull, &whole, 0, CLEAR_POINT);
    mesh_free(&whole);
}
