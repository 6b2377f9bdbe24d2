/* The title block with its scale, the compass rose and the border. */
#include "ood/base/memory.h"
#include "ood/base/scalar.h"
#include "sheet.h"

#define LEGEND_WIDTH_EM 21.0
#define LEGEND_PADDING_EM 0.7
#define ROSE_RADIUS_EM 6.0
#define ROSE_SEARCH_STEPS 16

static const struct color paper = COLOR(0xFFFEF8, 1.0);

static void outline(const struct sheet *sheet, struct box box, double width)
{
    cairo_rectangle(sheet->cr, box.low.x, box.low.y, box.high.x - box.low.x, box.high.y - box.low.y);
    paint_color(sheet->cr, chart_ink);
    cairo_set_line_width(sheet->cr, width);
    cairo_stroke(sheet->cr);
}

/* The largest of 1, 2 and 5 times a power of ten that is no more than the limit. */
static double round_length(double limit)
{
    const double decade = pow(10.0, floor(log10(limit)));
    return decade * (limit >= 5.0 * decade ? 5.0 : limit >= 2.0 * decade ? 2.0 : 1.0);
}

static void draw_scale(const struct sheet *sheet, struct vec2 at, double room)
{
    const double yards = round_length(room * sheet->frame->yards_per_unit);
    const double length = yards / sheet->frame->yards_per_unit;
    const double half_height = 0.2 * sheet->em;
    const int divisions = 4;
    for (int i = 0; i < divisions; i += 2)
        paint_box(sheet->cr,
                  (struct box){{at.x + length * i / divisions, at.y - half_height},
                               {at.x + length * (i + 1) / divisions, at.y + half_height}},
                  0.0, chart_ink);
    outline(sheet, (struct box){{at.x, at.y - half_height}, {at.x + length, at.y + half_height}},
            sheet->hairline);
    paint_format(sheet->cr, style_plain(0.9 * sheet->em, chart_ink),
                 (struct vec2){at.x + length + 0.5 * sheet->em, at.y}, ALIGN_LEFT, "%.0f yards", yards);
}

/* Finds the first corner where a box of that size hides no aid and none of the channel. */
static bool find_corner(const struct sheet *sheet, struct vec2 size, struct box *out_box)
{
    struct box room = box_grow(sheet->inside, -0.5 * sheet->em);
    room.low.y = fmax(room.low.y, sheet->desc->covered_top);
    const struct vec2 far = vec2_sub(room.high, size);
    const struct vec2 corners[] = {{far.x, room.low.y}, room.low, {room.low.x, far.y}, far};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const struct vec2 corner = {round(corners[i].x), round(corners[i].y)};
        *out_box = (struct box){corner, vec2_add(corner, size)};
        if (sheet_has_room(sheet, *out_box))
            return true;
    }
    return false;
}

static bool try_legend(struct sheet *sheet, const char *notes)
{
    cairo_t *cr = sheet->cr;
    const double em = sheet->em;
    const double padding = LEGEND_PADDING_EM * em;
    const double width = LEGEND_WIDTH_EM * em - 2.0 * padding;
    const struct text_style small = {FACE_PLAIN, 0.82 * em, chart_ink};
    const double notes_height = paint_measure_paragraphs(cr, small, width, notes).y;
    struct box box;
    if (!find_corner(
            sheet,
            (struct vec2){round(width + 2.0 * padding), round(notes_height + 4.9 * em + 2.0 * padding)},
            &box))
        return false;
    sheet_reserve(sheet, box);
    paint_box(cr, box, 0.0, paper);
    outline(sheet, box, sheet->hairline);
    const struct vec2 at = {box.low.x + padding, box.low.y + padding};
    const char *title = sheet->harbor->title;
    paint_fitted_text(cr, (struct text_style){FACE_SERIF, 1.6 * em, chart_ink},
                      (struct vec2){at.x, at.y + 0.8 * em}, ALIGN_LEFT, width, title);
    paint_text(cr, small, (struct vec2){at.x, at.y + 2.4 * em}, ALIGN_LEFT,
               "SOUNDINGS IN FEET. COURSES TRUE.");
    paint_paragraphs(cr, small, (struct vec2){at.x, at.y + 3.1 * em}, width, notes);
    draw_scale(sheet, (struct vec2){at.x, at.y + 4.2 * em + notes_height}, width - 6.0 * em);
    return true;
}

static void draw_lone_scale(struct sheet *sheet)
{
    const double em = sheet->em;
    struct box box;
    if (!find_corner(sheet, (struct vec2){12.0 * em, 1.4 * em}, &box))
        return;
    sheet_reserve(sheet, box);
    draw_scale(sheet, (struct vec2){box.low.x + 0.3 * em, box.low.y + 0.7 * em}, 6.0 * em);
}

void draw_legend(struct sheet *sheet)
{
    if (sheet->desc->bare)
        draw_lone_scale(sheet);
    else if (!try_legend(sheet, sheet->harbor->chart_note))
        try_legend(sheet, "");
}

static struct vec2 on_circle(struct vec2 center, double bearing_deg, double radius)
{
    const struct vec2 direction = vec2_from_bearing(bearing_deg);
    return (struct vec2){center.x + direction.x * radius, center.y - direction.y * radius};
}

static void draw_rose_at(const struct sheet *sheet, struct vec2 center)
{
    cairo_t *cr = sheet->cr;
    const double em = sheet->em;
    const double radius = (ROSE_RADIUS_EM - 1.9) * em;
    for (int bearing = 0; bearing < 360; bearing += 5) {
        const double tick = (bearing % 30 == 0 ? 0.7 : bearing % 10 == 0 ? 0.45 : 0.25) * em;
        paint_line(cr, on_circle(center, bearing, radius), on_circle(center, bearing, radius + tick),
                   sheet->hairline, chart_magenta);
        if (bearing % 30 == 0)
            paint_format(cr, style_plain(0.72 * em, chart_magenta),
                         on_circle(center, bearing, radius + 1.4 * em), ALIGN_CENTER, "%03d", bearing);
    }
    cairo_arc(cr, center.x, center.y, radius, 0.0, 2.0 * M_PI);
    cairo_stroke(cr);
    for (int bearing = 0; bearing < 360; bearing += 90) {
        const struct vec2 tip = on_circle(center, bearing, (bearing == 0 ? 0.95 : 0.55) * radius);
        const struct vec2 left = on_circle(center, bearing - 45.0, 0.5 * em);
        const struct vec2 right = on_circle(center, bearing + 45.0, 0.5 * em);
        paint_line(cr, tip, right, sheet->hairline, chart_magenta);
        cairo_move_to(cr, center.x, center.y);
        cairo_line_to(cr, left.x, left.y);
        cairo_line_to(cr, tip.x, tip.y);
        cairo_fill(cr);
    }
}

/* The rose goes as far from the middle of the sheet as there is room, and over water if it can. */
void draw_rose(struct sheet *sheet)
{
    const double radius = ROSE_RADIUS_EM * sheet->em;
    const struct box room = box_grow(sheet->inside, -radius - sheet->em);
    struct box best = box_empty();
    double best_score = -1.0;
    for (int row = 0; row <= ROSE_SEARCH_STEPS; row++) {
        for (int column = 0; column <= ROSE_SEARCH_STEPS; column++) {
            const struct vec2 center = {
                scalar_mix(room.low.x, room.high.x, (double)column / ROSE_SEARCH_STEPS),
                scalar_mix(room.low.y, room.high.y, (double)row / ROSE_SEARCH_STEPS)};
            const struct box box = box_grow((struct box){center, center}, radius);
            const double offshore =
                terrain_shore_distance_yd(&sheet->harbor->terrain, sheet_position(sheet, center)) /
                sheet->frame->yards_per_unit;
            const double score = vec2_distance(center, vec2_scale(sheet->frame->size, 0.5)) +
                                 (offshore > radius ? sheet->frame->size.x : 0.0);
            if (score > best_score && sheet_has_room(sheet, box)) {
                best_score = score;
                best = box;
            }
        }
    }
    if (box_is_empty(best))
        return;
    sheet_reserve(sheet, best);
    draw_rose_at(sheet, vec2_mix(best.low, best.high, 0.5));
}

/* Bars of alternate black and white along two opposite sides, each a minute or a tenth of one long. */
static void draw_minutes(const struct sheet *sheet, struct box bars, bool across)
{
    const struct projection *projection = &sheet->harbor->projection;
    const struct lat_lon low =
        projection_to_degrees(projection, sheet_position(sheet, (struct vec2){bars.low.x, bars.high.y}));
    const double yards_per_deg = across ? projection->yards_per_lon_deg : projection->yards_per_lat_deg;
    const double units_per_deg = yards_per_deg / sheet->frame->yards_per_unit;
    const double step_deg = round_length(12.0 * sheet->em / units_per_deg * 60.0) / 60.0;
    const double start = (across ? low.lon_deg : low.lat_deg) / step_deg;
    const double step = step_deg * units_per_deg;
    const double length = across ? bars.high.x - bars.low.x : bars.high.y - bars.low.y;
    for (long bar = 2 * lround(floor(start / 2.0)); ((double)bar - start) * step < length; bar += 2) {
        const double from = scalar_clamp(((double)bar - start) * step, 0.0, length);
        const double to = scalar_clamp(((double)bar + 1.0 - start) * step, 0.0, length);
        const double thickness = sheet->inside.low.x - bars.low.x;
        for (int side = 0; side <= 1; side++) {
            if (across)
                cairo_rectangle(sheet->cr, bars.low.x + from, side ? sheet->inside.high.y : bars.low.y,
                                to - from, thickness);
            else
                cairo_rectangle(sheet->cr, side ? sheet->inside.high.x : bars.low.x, bars.high.y - to,
                                thickness, to - from);
        }
    }
    paint_fill(sheet->cr, chart_ink);
}

void draw_border(const struct sheet *sheet)
{
    const struct box inside = sheet->inside;
    cairo_rectangle(sheet->cr, 0.0, 0.0, sheet->frame->size.x, sheet->frame->size.y);
    cairo_rectangle(sheet->cr, inside.low.x, inside.low.y, inside.high.x - inside.low.x,
                    inside.high.y - inside.low.y);
    paint_fill(sheet->cr, paper);
    const struct box bars = box_grow(inside, round(0.25 * sheet->em));
    draw_minutes(sheet, bars, true);
    draw_minutes(sheet, bars, false);
    outline(sheet, inside, sheet->hairline);
    outline(sheet, bars, sheet->hairline);
}
