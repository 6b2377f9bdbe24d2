/* The binoculars' frame, the compass, the readouts of heading and time, the menu's button, the chart, and a
 * display that fills the view. */
#include "layer.h"
#include "ood/base/scalar.h"
#include "ood/chart/chart.h"

#define RIBBON_WIDTH_EM 26.0
#define RIBBON_HEIGHT_EM 3.6
#define RIBBON_STEPS_PER_DEG 50.0 /* A step is about a pixel in the binoculars */
#define CLOSEST_CHART_YD 250.0    /* From its top to its foot */
#define BADGES_EM 3.4             /* The badges along the top of the window end above this */
#define CHART_MARGIN_YD 3000.0
#define REPEATERS_WITHIN_DEG 35.0

enum {
    FRAME_BLUR_STEPS = 6
};

/* Two barrels, each as high as the window, that together fill its width as nearly as they can. */
static void trace_barrels(cairo_t *cr, struct vec2 size, double inset)
{
    const double radius = fmin(0.56 * size.y, 0.42 * size.x) - inset;
    const double apart = fmin(size.x / 2.0 - 1.03 * (radius + inset), 0.62 * (radius + inset));
    const double waist = acos(apart / radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, size.x / 2.0 - apart, size.y / 2.0, radius, waist, 2.0 * M_PI - waist);
    cairo_arc(cr, size.x / 2.0 + apart, size.y / 2.0, radius, M_PI + waist, 3.0 * M_PI - waist);
    cairo_close_path(cr);
}

static void update_binoculars(struct hud *hud, const struct hud_state *state)
{
    if (!layer_needs_paint(hud, LAYER_BINOCULARS, state->view == VIEW_BINOCULARS, "frame"))
        return;
    cairo_t *cr = layer_begin_blurred_page(hud, LAYER_BINOCULARS);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    const double step = fmin(hud->size.y, 2.0 * hud->size.x) / 300.0;
    /* Rings that get clearer inwards, since the frame is too near the eye to be sharp. */
    for (int ring = 0; ring <= FRAME_BLUR_STEPS; ring++) {
        if (ring == 0)
            cairo_rectangle(cr, 0.0, 0.0, hud->size.x, hud->size.y);
        else
            trace_barrels(cr, hud->size, (ring - 1.5) * step);
        trace_barrels(cr, hud->size, ring * step);
        cairo_set_source_rgba(cr, 0.01, 0.01, 0.015, pow(1.0 - ring / (FRAME_BLUR_STEPS + 1.0), 1.6));
        cairo_fill(cr);
    }
}

/* A vane above and below the middle of the view, which leaves what is being sighted clear. */
static void update_sight(struct hud *hud, bool shown)
{
    if (!layer_needs_paint(hud, LAYER_SIGHT, shown, "vane"))
        return;
    const double width = fmax(1.0, round(hud->em / 14.0));
    const struct vec2 size = {3.0 * width, round(0.36 * hud->size.y)};
    cairo_t *cr = layer_begin(hud, LAYER_SIGHT, size, vec2_scale(hud->size, 0.5), PIVOT_CENTER);
    for (int end = 0; end <= 1; end++) {
        const struct vec2 from = {size.x / 2.0, end * size.y};
        const struct vec2 to = {size.x / 2.0, size.y * (end ? 0.62 : 0.38)};
        paint_line(cr, from, to, size.x, (struct color)COLOR(0x000000, 0.35));
        paint_line(cr, from, to, width, theme.amber);
    }
}

/* The graduations stand over what they point at. */
static void draw_ribbon(const struct hud *hud, cairo_t *cr, struct vec2 size, double gaze_deg, bool magnified)
{
    const double em = hud->em;
    const double focal_length = hud->size.y / 2.0 / tan(angle_to_rad(view_field_deg(magnified) / 2.0));
    const double tick_deg = magnified ? 0.1 : 1.0;
    const long nearest = lround(gaze_deg / tick_deg);
    for (long tick = nearest - 40; tick <= nearest + 40; tick++) {
        const double bearing_deg = (double)tick * tick_deg;
        const double x = size.x / 2.0 + focal_length * tan(angle_to_rad(bearing_deg - gaze_deg));
        if (x < 0.5 * em || x > size.x - 0.5 * em)
            continue;
        const double length = (tick % 10 == 0 ? 0.9 : tick % 5 == 0 ? 0.65 : 0.35) * em;
        paint_line(cr, (struct vec2){x, size.y}, (struct vec2){x, size.y - length}, em / 14.0, theme.white);
        if (tick % (magnified ? 10 : 5) == 0 && fabs(x - size.x / 2.0) > 3.2 * em &&
            fabs(x - size.x / 2.0) < size.x / 2.0 - 1.2 * em)
            paint_format(cr, style_plain(0.85 * em, theme.gray), (struct vec2){x, size.y - 1.7 * em},
                         ALIGN_CENTER, "%03d", angle_round(bearing_deg));
    }
}

static void update_compass(struct hud *hud, const struct hud_state *state, bool shown)
{
    const bool magnified = state->view == VIEW_BINOCULARS;
    const double gaze_deg = round(state->gaze_deg * RIBBON_STEPS_PER_DEG) / RIBBON_STEPS_PER_DEG;
    if (!layer_needs_paint(hud, LAYER_COMPASS, shown, "%f %d", gaze_deg, magnified))
        return;
    const double em = hud->em;
    const struct vec2 size = {2.0 * round(fmin(RIBBON_WIDTH_EM * em, 0.44 * hud->size.x) / 2.0),
                              round(RIBBON_HEIGHT_EM * em)};
    cairo_t *cr = layer_begin_box(hud, LAYER_COMPASS, size, (struct vec2){hud->size.x / 2.0, 0.7 * em},
                                  PIVOT_TOP, theme.glass);
    draw_ribbon(hud, cr, size, gaze_deg, magnified);
    paint_format(cr, style_bold(2.0 * em, theme.amber), (struct vec2){size.x / 2.0, 1.25 * em}, ALIGN_CENTER,
                 "%03d", angle_round(gaze_deg));
    paint_line(cr, (struct vec2){size.x / 2.0, size.y - 1.25 * em}, (struct vec2){size.x / 2.0, size.y},
               em / 7.0, theme.amber);
}

static void update_heading(struct hud *hud, const struct hud_state *state, bool shown)
{
    const int heading_deg = angle_round(state->heading_deg);
    if (!layer_needs_paint(hud, LAYER_HEADING, shown, "%d", heading_deg))
        return;
    const double em = hud->em;
    const struct vec2 size = {8.2 * em, 2.2 * em};
    cairo_t *cr =
        layer_begin_box(hud, LAYER_HEADING, size, (struct vec2){hud->size.x / 2.0, hud->floor - 0.7 * em},
                        PIVOT_BOTTOM, theme.glass);
    paint_text(cr, style_bold(0.75 * em, theme.gray), (struct vec2){0.7 * em, size.y / 2.0}, ALIGN_LEFT,
               "HEADING");
    paint_format(cr, style_bold(1.6 * em, theme.white), (struct vec2){size.x - 0.7 * em, size.y / 2.0},
                 ALIGN_RIGHT, "%03d", heading_deg);
}

static void update_clock(struct hud *hud, const char *time, bool shown)
{
    if (!layer_needs_paint(hud, LAYER_CLOCK, shown && time, "%g %s", hud->floor, time ? time : ""))
        return;
    const double em = hud->em;
    const struct vec2 size = {6.2 * em, 1.7 * em};
    cairo_t *cr = layer_begin_box(hud, LAYER_CLOCK, size, (struct vec2){0.7 * em, hud->floor - 0.7 * em},
                                  (struct vec2){0.0, 1.0}, theme.glass);
    paint_text(cr, style_bold(0.7 * em, theme.gray), (struct vec2){0.6 * em, size.y / 2.0}, ALIGN_LEFT,
               "TIME");
    paint_text(cr, style_bold(em, theme.white), (struct vec2){size.x - 0.6 * em, size.y / 2.0}, ALIGN_RIGHT,
               time);
}

static struct box menu_button_box(const struct hud *hud)
{
    const struct vec2 corner = {hud->size.x - 0.7 * hud->em, hud->floor - 0.7 * hud->em};
    return (struct box){{corner.x - 6.2 * hud->em, corner.y - 1.7 * hud->em}, corner};
}

static void update_menu_button(struct hud *hud, const char *key, bool shown)
{
    hud->has_menu_button = shown && key;
    if (!layer_needs_paint(hud, LAYER_MENU_BUTTON, hud->has_menu_button, "%s", key ? key : ""))
        return;
    const double em = hud->em;
    const struct box box = menu_button_box(hud);
    const struct vec2 size = vec2_sub(box.high, box.low);
    cairo_t *cr = layer_begin_box(hud, LAYER_MENU_BUTTON, size, box.low, PIVOT_TOP_LEFT, theme.glass);
    paint_text(cr, style_bold(0.9 * em, theme.white), (struct vec2){0.6 * em, size.y / 2.0}, ALIGN_LEFT,
               "Menu");
    paint_fitted_text(cr, style_bold(0.7 * em, theme.gray), (struct vec2){size.x - 0.6 * em, size.y / 2.0},
                      ALIGN_RIGHT, 2.3 * em, key);
}

bool hud_hits_menu_button(const struct hud *hud, struct vec2 place)
{
    return hud->has_menu_button &&
           box_contains(menu_button_box(hud), (struct vec2){place.x * hud->size.x, place.y * hud->size.y});
}

static struct chart_frame moved_chart(struct hud *hud, const struct bridge_tools *tools)
{
    struct chart_view *view = &hud->chart;
    if (view->focus != tools->focus || view->focus_index != tools->focus_index ||
        view->zoomed != tools->zoomed)
        *view = (struct chart_view){
            .focus = tools->focus, .focus_index = tools->focus_index, .zoomed = tools->zoomed};
    struct chart_frame frame = chart_frame_for(hud->desc.harbor, hud->desc.card, tools, hud->size);
    frame.center = vec2_add(frame.center, view->shift_yd);
    frame.yards_per_unit /= exp2(view->doublings);
    return frame;
}

void hud_move_chart(struct hud *hud, const struct bridge_tools *tools, struct vec2 dragged, double doublings,
                    struct vec2 about)
{
    if (dragged.x == 0.0 && dragged.y == 0.0 && doublings == 0.0)
        return;
    const struct chart_frame frame = moved_chart(hud, tools);
    const struct chart_frame whole =
        chart_frame_for(hud->desc.harbor, hud->desc.card, &(struct bridge_tools){0}, hud->size);
    const double scale = scalar_clamp(frame.yards_per_unit / exp2(doublings), CLOSEST_CHART_YD / hud->size.y,
                                      2.0 * whole.yards_per_unit);
    /* The place under the pointer stays under it, and the harbor cannot be dragged out of sight. */
    const struct vec2 moved =
        vec2_sub(vec2_scale(vec2_sub(about, (struct vec2){0.5, 0.5}), frame.yards_per_unit - scale),
                 vec2_scale(dragged, scale));
    const struct vec2 reach = vec2_add(vec2_scale(hud->size, whole.yards_per_unit / 2.0),
                                       (struct vec2){CHART_MARGIN_YD, CHART_MARGIN_YD});
    const struct vec2 center = {scalar_clamp(frame.center.x + moved.x * hud->size.x, whole.center.x - reach.x,
                                             whole.center.x + reach.x),
                                scalar_clamp(frame.center.y - moved.y * hud->size.y, whole.center.y - reach.y,
                                             whole.center.y + reach.y)};
    hud->chart.shift_yd = vec2_add(hud->chart.shift_yd, vec2_sub(center, frame.center));
    hud->chart.doublings += log2(frame.yards_per_unit / scale);
}

static void update_chart(struct hud *hud, const struct bridge_tools *tools, bool shown)
{
    const struct chart_frame frame = shown ? moved_chart(hud, tools) : (struct chart_frame){0};
    if (!layer_needs_paint(hud, LAYER_CHART, shown, "%d %d %f %f %f", tools->focus, tools->focus_index,
                           frame.center.x, frame.center.y, frame.yards_per_unit))
        return;
    const struct hud_desc *desc = &hud->desc;
    const struct chart_desc chart = {
        .harbor = desc->harbor,
        .card = desc->card,
        .frame = frame,
        .marked_leg = tools->focus == CHART_LEG ? &desc->card->legs[tools->focus_index] : NULL,
        .marked_buoy = tools->focus == CHART_BUOY ? &desc->harbor->navaids[tools->focus_index] : NULL,
        .covered_top = BADGES_EM * hud->em,
    };
    chart_draw(layer_begin_page(hud, LAYER_CHART), &chart);
}

static void update_display(struct hud *hud, const struct hud_state *state, enum layer_name name,
                           enum view_face face, bool shown)
{
    overlay_show(hud->layers[name].overlay, shown);
    if (shown)
        overlay_copy(hud->view, hud->layers[name].overlay,
                     state->displays.paint(state->displays.context, face, (int)hud->size.x,
                                           (int)fmax(1.0, ceil(hud->floor))));
}

bool faces_repeaters(const struct hud_state *state)
{
    return state->view == VIEW_BRIDGE && state->tools->carried.repeaters &&
           fabs(angle_turn(state->heading_deg, state->gaze_deg)) < REPEATERS_WITHIN_DEG;
}

void update_aids(struct hud *hud, const struct hud_state *state)
{
    const bool looking_out = state->page == HUD_PAGE_NONE && !state->stand &&
                             (state->view == VIEW_BRIDGE || state->view == VIEW_BINOCULARS);
    update_binoculars(hud, state);
    update_sight(hud, looking_out && state->tools->compass);
    update_compass(hud, state, looking_out && state->tools->compass);
    update_heading(hud, state, looking_out && !faces_repeaters(state));
    update_clock(hud, state->time_of_day, looking_out && !faces_repeaters(state));
    update_menu_button(hud, state->menu_key, looking_out || (state->stand && state->page == HUD_PAGE_NONE));
    update_chart(hud, state->tools, state->view == VIEW_CHART);
    update_display(hud, state, LAYER_RADAR, VIEW_FACE_RADAR, state->view == VIEW_RADAR);
    update_display(hud, state, LAYER_PLOTTER, VIEW_FACE_PLOTTER, state->view == VIEW_PLOTTER);
}
