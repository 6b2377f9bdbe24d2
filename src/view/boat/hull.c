/* The hull's shape and paint. */
#include <glib.h>

#include "boat/ownship.h"
#include "shape/noise.h"
#include "shape/picture.h"

enum {
    STATIONS = 32,
    GIRTH_POINTS = 15,
    PLATING_WIDTH = 384,
    PLATING_HEIGHT = 1536,
    NOISE_SIZE = 256,
    BISECTION_STEPS = 24,
    TUBE_DOORS = 4, /* On each side, along the middle of the deck */
    CLEATS = 6,
    CASING_STATIONS = 48,
    CASING_GIRTH_POINTS = 29,
    MISSILE_PAIRS = 12,
};

#define BOW_RADII 3.1   /* The bow's length, in hull radii */
#define STERN_PART 0.34 /* The stern's part of her length */
#define STERN_TAPER_POWER 2.2
#define DECK_HALF_WIDTH_M 1.25
#define GIRTH_RAD 1.1 /* Each side of the top; the rest is too deep to see */

double hull_radius(const struct hull_form *form, double y)
{
    const double bow_m = fmin(BOW_RADII * form->radius, form->length / 2),
                 stern_m = STERN_PART * form->length;
    const double into_bow = (y - form->length / 2 + bow_m) / bow_m;
    const double into_stern = (stern_m - form->length / 2 - y) / stern_m;
    if (into_bow > 0)
        return form->radius * sqrt(fmax(1 - into_bow * into_bow, 0));
    return into_stern > 0 ? form->radius * fmax(1 - pow(into_stern, STERN_TAPER_POWER), 0) : form->radius;
}

/* The missile deck is flat on top, and runs down into the hull ahead of the sail and toward the stern. */
static double missile_deck_height(const struct hull_form *form, struct vec2 point)
{
    const double along = point.y / form->length, across = fabs(point.x) / form->radius;
    const double ends =
        0.3 * scalar_smoothstep(0.25, 0.43, along) + 0.6 * scalar_smoothstep(-0.08, -0.48, along);
    const double beyond = 9 * fmax(fabs(along) - 0.36, 0);
    return form->missile_deck_z -
           form->radius * (ends + beyond + 0.08 * across * across + 2.6 * pow(fmax(across - 0.42, 0), 1.5));
}

double hull_height(const struct hull_form *form, struct vec2 point)
{
    const double radius = hull_radius(form, point.y);
    const double round_m = form->axis_z + sqrt(fmax(radius * radius - point.x * point.x, 0));
    return form->missile_deck_z > 0 ? fmax(round_m, missile_deck_height(form, point)) : round_m;
}

double hull_waterline_end(const struct hull_form *form, double sense)
{
    double dry = 0, wet = sense * form->length / 2;
    for (int i = 0; i < BISECTION_STEPS; i++) {
        const double middle = (dry + wet) / 2;
        if (hull_radius(form, middle) > -form->axis_z)
            dry = middle;
        else
            wet = middle;
    }
    return dry;
}

struct gfx_mesh *hull_make_mesh(const struct hull_form *form, struct gfx_store *store)
{
    struct mesh mesh = {0};
    const bool cased = form->missile_deck_z > 0;
    const int stations = cased ? CASING_STATIONS : STATIONS,
              girth_points = cased ? CASING_GIRTH_POINTS : GIRTH_POINTS;
    for (int station = 0; station < stations; station++) {
        /* The stations are closer together toward the ends, where the hull curves. */
        const double y = -0.495 * form->length * cos(M_PI * station / (stations - 1));
        const double radius = hull_radius(form, y);
        const double taper = (hull_radius(form, y - 0.05) - hull_radius(form, y + 0.05)) / 0.1;
        for (int i = 0; i < girth_points; i++) {
            const double angle = GIRTH_RAD * (2.0 * i / (girth_points - 1) - 1);
            const struct vec2 place = {radius * sin(angle), y};
            mesh_add(&mesh, (struct vertex){
                                .position = vec3_raised(place, hull_height(form, place)),
                                .normal = vec3_unit(vec3_of(sin(angle), taper, cos(angle))),
                                .uv = {0.5 + 0.5 * angle * radius / (GIRTH_RAD * form->radius),
                                       0.5 + y / form->length},
                            });
        }
    }
    mesh_grid(&mesh, (size_t)stations, (size_t)girth_points);
    if (cased)
        mesh_smooth(&mesh, (struct mesh_offset){0});
    return mesh_finish(&mesh, store);
}

static void stroke(cairo_t *canvas, double level, double opacity, double width_m)
{
    picture_set_color(canvas, color_gray(level), opacity);
    cairo_set_line_width(canvas, width_m);
    cairo_stroke(canvas);
}

static void add_line(cairo_t *canvas, double from_x, double from_y, double to_x, double to_y)
{
    cairo_move_to(canvas, from_x, from_y);
    cairo_line_to(canvas, to_x, to_y);
}

static void paint_tiles(cairo_t *canvas, double length_m)
{
    const double width_m = 0.62, pitch_m = 0.9;
    for (int row = 0; row * pitch_m < 0.8 * length_m; row++) {
        for (int column = -10; column < 10; column++) {
            const double chance = noise_hash(row, column);
            cairo_rectangle(canvas, column * width_m, row * pitch_m - 0.41 * length_m, width_m - 0.03,
                            pitch_m - 0.04);
            picture_set_color(
                canvas, vec3_scale(vec3_of(0.96, 1, 1.08), 0.2 + 0.05 * chance + (chance > 0.98 ? 0.05 : 0)),
                0.75);
            cairo_fill(canvas);
        }
    }
}

/* An escape trunk has a machined seat around it, for a rescue vehicle. */
static void paint_hatch(cairo_t *canvas, double y)
{
    const double seat_radius_m = 0.74, hatch_radius_m = 0.48;
    cairo_arc(canvas, 0, y, seat_radius_m, 0, 2 * M_PI);
    stroke(canvas, 0.50, 0.9, 0.2);
    cairo_arc(canvas, 0, y, hatch_radius_m, 0, 2 * M_PI);
    picture_set_color(canvas, color_gray(0.25), 1);
    cairo_fill_preserve(canvas);
    stroke(canvas, 0.07, 1, 0.07);
}

static void paint_tube_door(cairo_t *canvas, double x, double y)
{
    const double width_m = 0.76, length_m = 1.05;
    cairo_rectangle(canvas, x - width_m / 2, y, width_m, length_m);
    stroke(canvas, 0.10, 0.75, 0.045);
}

static void paint_deck(cairo_t *canvas, double length_m)
{
    const double aft = -0.31 * length_m, forward = 0.385 * length_m, edge = DECK_HALF_WIDTH_M;
    const double doors_y = 0.333 * length_m, door_pitch_m = 1.2, dome_joint_y = 0.405 * length_m;
    cairo_move_to(canvas, -edge, aft);
    cairo_line_to(canvas, -edge, forward - 3);
    cairo_curve_to(canvas, -edge, forward + 1, edge, forward + 1, edge, forward - 3);
    cairo_line_to(canvas, edge, aft);
    picture_set_color(canvas, vec3_of(0.275, 0.287, 0.305), 0.9);
    cairo_fill(canvas);
    add_line(canvas, 0.98, aft + 1, 0.98, forward - 2.5); /* The safety track */
    stroke(canvas, 0.09, 1, 0.08);
    add_line(canvas, 1.05, aft + 1, 1.05, forward - 2.5);
    stroke(canvas, 0.42, 0.7, 0.04);
    for (int side = -1; side <= 1; side += 2) {
        for (int door = 0; door < TUBE_DOORS; door++)
            paint_tube_door(canvas, side * 0.5, doors_y + door * door_pitch_m);
        paint_tube_door(canvas, side * 1.85, doors_y + 0.5 * door_pitch_m);
        paint_tube_door(canvas, side * 1.85, doors_y + 1.5 * door_pitch_m);
        for (int cleat = 0; cleat < CLEATS; cleat++) {
            const double x = side * 1.55, along_m = cleat * 0.125 * length_m;
            add_line(canvas, x, aft + 3 + along_m, x, aft + 3.7 + along_m);
            stroke(canvas, 0.40, 0.9, 0.13);
        }
    }
    add_line(canvas, -9, dome_joint_y, 9, dome_joint_y);
    stroke(canvas, 0.11, 0.8, 0.09);
    paint_hatch(canvas, 0.298 * length_m);
    paint_hatch(canvas, 0.06 * length_m);
    paint_hatch(canvas, -0.17 * length_m);
}

static void paint_missile_deck(cairo_t *canvas, const struct hull_form *form)
{
    const double length_m = form->length, edge = 0.44 * form->radius, pitch_m = 0.0185 * length_m;
    const double aft = -0.27 * length_m, forward = 0.41 * length_m, first_y = 0.155 * length_m;
    cairo_move_to(canvas, -0.4 * edge, aft);
    cairo_line_to(canvas, -edge, -0.12 * length_m);
    cairo_line_to(canvas, -edge, 0.26 * length_m);
    cairo_curve_to(canvas, -0.8 * edge, forward + 6, 0.8 * edge, forward + 6, edge, 0.26 * length_m);
    cairo_line_to(canvas, edge, -0.12 * length_m);
    cairo_line_to(canvas, 0.4 * edge, aft);
    picture_set_color(canvas, vec3_of(0.275, 0.287, 0.305), 0.9);
    cairo_fill(canvas);
    for (int side = -1; side <= 1; side += 2) {
        for (int pair = 0; pair < MISSILE_PAIRS; pair++) {
            cairo_rectangle(canvas, side * 0.05 * edge, first_y - pair * pitch_m, side * 0.9 * edge,
                            0.88 * pitch_m);
            picture_set_color(canvas, color_gray(0.31 + 0.05 * noise_hash(pair, side)), 1);
            cairo_fill_preserve(canvas);
            stroke(canvas, 0.06, 1, 0.14);
        }
        for (int cleat = 0; cleat < CLEATS; cleat++) {
            const double y = scalar_mix(aft + 6, forward - 10, cleat / (CLEATS - 1.0));
            add_line(canvas, side * (cleat % (CLEATS - 1) ? 1.05 : 0.5) * edge, y,
                     side * (cleat % (CLEATS - 1) ? 1.05 : 0.5) * edge, y + 0.8);
            stroke(canvas, 0.42, 0.9, 0.14);
        }
    }
    add_line(canvas, 0.95, 0.26 * length_m, 0.95, forward - 6); /* The safety track */
    stroke(canvas, 0.09, 1, 0.09);
    add_line(canvas, -9, 0.425 * length_m, 9, 0.425 * length_m);
    stroke(canvas, 0.11, 0.8, 0.09);
    paint_hatch(canvas, 0.335 * length_m);
    paint_hatch(canvas, -0.085 * length_m);
    paint_hatch(canvas, -0.2 * length_m);
}

/* Salt runs down her sides in streaks, which also vary the gloss. */
static void add_salt(struct picture *picture)
{
    g_autofree float *blotches = noise_tile(NOISE_SIZE, 4, 0.72, 11);
    g_autofree float *streaks = noise_tile(NOISE_SIZE, 32, 0.8, 12);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            uint32_t *pixel = &picture->pixels[y * picture->width + x];
            const double side = scalar_smoothstep(0.08, 0.25, fabs((double)x / picture->width - 0.5));
            const double blotch = blotches[y % NOISE_SIZE * NOISE_SIZE + x % NOISE_SIZE];
            const double streak =
                side * streaks[y % NOISE_SIZE * NOISE_SIZE + (x / 10 + y / NOISE_SIZE * 30) % NOISE_SIZE];
            *pixel = picture_pack(vec3_scale(color_from_hex(*pixel), 1 + 0.04 * blotch + 0.06 * streak),
                                  0.42 + 0.1 * side + 0.04 * blotch - 0.08 * streak);
        }
    }
}

struct gfx_texture *hull_paint(const struct hull_form *form, const struct assets *assets,
                               struct gfx_store *store)
{
    struct picture picture = picture_new(PLATING_WIDTH, PLATING_HEIGHT);
    cairo_t *canvas = picture_canvas(&picture);
    picture_set_color(canvas, vec3_of(0.14, 0.145, 0.16), 1);
    cairo_paint(canvas);
    cairo_translate(canvas, PLATING_WIDTH / 2.0, PLATING_HEIGHT / 2.0);
    cairo_scale(canvas, PLATING_WIDTH / (2 * GIRTH_RAD * form->radius), PLATING_HEIGHT / form->length);
    paint_tiles(canvas, form->length);
    if (form->missile_deck_z > 0)
        paint_missile_deck(canvas, form);
    else
        paint_deck(canvas, form->length);
    cairo_destroy(canvas);
    add_salt(&picture);
    return picture_finish(&picture, store, assets->surface_filter, false);
}
