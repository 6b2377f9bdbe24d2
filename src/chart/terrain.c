/* Water and land, in the tints of a NOAA chart. */
#include "ood/base/memory.h"
#include "sheet.h"

#define CONTOUR_CELL_EM 0.45
#define WIDE_OUTLINE_PX 0.75

static const struct color deep_water = COLOR(0xFCFDFB, 1.0);
static const struct color contour_ink = COLOR(0x4F7F9F, 0.75);
const struct color sounding_ink = COLOR(0x4A5560, 1.0);
static const struct color uncharted = COLOR(0xD5D7D8, 1.0);
static const struct color bridge_deck = COLOR(0xB9B2A0, 1.0);
static const struct color shoreline_ink = COLOR(0x3A3528, 1.0);

static const struct {
    double shallower_than_ft;
    struct color tint;
} tints[] = {
    {30.0, COLOR(0xE2F1F7, 1.0)},
    {18.0, COLOR(0xC6E4F2, 1.0)},
    {6.0, COLOR(0xA9D5EC, 1.0)},
};

static const struct color land_colors[] = {
    [LAND_WOODED] = COLOR(0xF3E2AE, 1.0), [LAND_MARSH] = COLOR(0xC9D6A2, 1.0),
    [LAND_PAVED] = COLOR(0xE4C986, 1.0),  [LAND_JETTY] = COLOR(0x3A3528, 1.0),
    [LAND_PIER] = COLOR(0x6B6350, 1.0),   [LAND_BUILDING] = COLOR(0x55503F, 1.0),
};

/* Depths at the points of a lattice on the sheet. Its rim lies off the sheet and is deep, to close the
 * contours. */
static struct grid sample_depths(const struct sheet *sheet)
{
    const double cell = CONTOUR_CELL_EM * sheet->em;
    struct grid lattice = {{-2.0 * cell, -2.0 * cell},
                           cell,
                           (size_t)(sheet->frame->size.x / cell) + 6,
                           (size_t)(sheet->frame->size.y / cell) + 6,
                           NULL};
    lattice.values = memory_new(lattice.columns * lattice.rows, sizeof *lattice.values);
    for (size_t row = 0; row < lattice.rows; row++) {
        for (size_t column = 0; column < lattice.columns; column++) {
            const bool rim =
                row == 0 || column == 0 || row + 1 == lattice.rows || column + 1 == lattice.columns;
            const struct vec2 position = sheet_position(sheet, grid_point(&lattice, column, row));
            lattice.values[row * lattice.columns + column] =
                (float)(rim ? tints[0].shallower_than_ft : terrain_bed_ft(&sheet->harbor->terrain, position));
        }
    }
    return lattice;
}

static void trace_polygon(const struct sheet *sheet, const struct polygon *polygon)
{
    for (size_t r = 0; r < polygon->ring_count; r++)
        sheet_trace_ring(sheet, polygon->rings[r]);
}

/* Like paint_outlined, but quicker. A fill is not antialiased when its outline is wide enough to hide that.
 */
static void paint_outlined_quickly(const struct sheet *sheet, struct color fill, double hairlines,
                                   struct color ink)
{
    cairo_t *cr = sheet->cr;
    const double width = hairlines * sheet->hairline;
    cairo_save(cr);
    cairo_set_antialias(cr, width >= WIDE_OUTLINE_PX ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_FAST);
    paint_color(cr, fill);
    cairo_fill_preserve(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    paint_color(cr, ink);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_unsurveyed(const struct sheet *sheet)
{
    const struct terrain *terrain = &sheet->harbor->terrain;
    for (size_t i = 0; i < terrain->depth_area_count; i++) {
        if (terrain->depth_areas[i].unsurveyed) {
            trace_polygon(sheet, &terrain->depth_areas[i].polygon);
            paint_outlined(sheet->cr, uncharted, 0.8 * sheet->hairline, contour_ink);
        }
    }
}

void draw_water(const struct sheet *sheet)
{
    cairo_t *cr = sheet->cr;
    paint_color(cr, deep_water);
    cairo_paint(cr);
    if (!sheet->harbor->terrain.depth_ft.values)
        return;
    const struct grid depths = sample_depths(sheet);
    for (size_t i = 0; i < COUNT_OF(tints); i++) {
        contour_trace(cr, &depths, tints[i].shallower_than_ft);
        paint_outlined_quickly(sheet, tints[i].tint, 0.8, contour_ink);
    }
    free(depths.values);
    draw_unsurveyed(sheet);
}

static void draw_polygon(const struct sheet *sheet, const struct polygon *polygon, struct color fill,
                         double hairlines)
{
    const struct line diagonal = {sheet_position(sheet, (struct vec2){0.0, 0.0}),
                                  sheet_position(sheet, sheet->frame->size)};
    if (!box_overlaps(polygon->bounds, line_bounds(diagonal)))
        return;
    trace_polygon(sheet, polygon);
    paint_outlined_quickly(sheet, fill, hairlines, shoreline_ink);
}

void draw_land(const struct sheet *sheet)
{
    const struct terrain *terrain = &sheet->harbor->terrain;
    for (size_t i = 0; i < terrain->land_count; i++) {
        const struct land *land = &terrain->lands[i];
        const bool shore = land->kind == LAND_WOODED || land->kind == LAND_JETTY;
        draw_polygon(sheet, &land->polygon, land_colors[land->kind], shore ? 1.1 : 0.5);
    }
    if (terrain->limit_count == 0)
        return;
    cairo_rectangle(sheet->cr, 0.0, 0.0, sheet->frame->size.x, sheet->frame->size.y);
    for (size_t i = 0; i < terrain->limit_count; i++)
        trace_polygon(sheet, &terrain->limits[i]);
    /* The chart's edge is no shoreline. */
    paint_outlined(sheet->cr, uncharted, 2.0 * sheet->hairline, uncharted);
}

void draw_bridges(const struct sheet *sheet)
{
    const struct terrain *terrain = &sheet->harbor->terrain;
    for (size_t i = 0; i < terrain->bridge_count; i++)
        draw_polygon(sheet, &terrain->bridges[i].polygon, bridge_deck, 0.8);
    sheet_dash(sheet, true);
    for (size_t i = 0; i < terrain->cable_count; i++) {
        const struct line line = cable_line(&terrain->cables[i]);
        paint_line(sheet->cr, sheet_point(sheet, line.from), sheet_point(sheet, line.to), sheet->hairline,
                   chart_ink);
    }
    sheet_dash(sheet, false);
}

void label_places(struct sheet *sheet)
{
    const struct harbor *harbor = sheet->harbor;
    for (size_t i = 0; i < harbor->place_count; i++) {
        const struct place_name *place = &harbor->places[i];
        const struct text_style style = {place->on_water ? FACE_SERIF_ITALIC : FACE_SERIF, 1.2 * sheet->em,
                                         place->on_water ? sounding_ink : shoreline_ink};
        struct label_request request = {.anchor = sheet_point(sheet, place->position)};
        if (sheet_label(sheet, request, style, place->text, ""))
            continue;
        request.away = (struct vec2){0.0, -1.0};
        sheet_label(sheet, request, style, place->text, "");
    }
}
