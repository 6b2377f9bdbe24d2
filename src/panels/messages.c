/* Captions, the line being typed, the microphone's meter, who is talking, and the status. */
#include <string.h>

#include "layer.h"
#include "ood/base/scalar.h"
#include "ood/base/text.h"
#include "ood/world/talker.h"

#define REPEATERS_TOP 0.82  /* As a part of the window's height, for an officer at rest */
#define ABOVE_DISPLAYS 0.22 /* The same, for one who looks down at the radar or the plotter */
#define READS_DISPLAYS_DEG (-25.0)
#define PICTURE_LEFT 0.13 /* On the radar or the plotter, the part of the width between the controls */
#define PICTURE_RIGHT 0.665
#define PADDING_EM 0.55
#define SPEAKER_WIDTH_EM 4.6

enum {
    METER_STEPS = 24
};

static void draw_speaker(cairo_t *cr, struct vec2 at, double em, const char *speaker)
{
    g_autofree char *name = g_ascii_strup(speaker, -1);
    const bool is_officer = strcmp(speaker, speaker_name(SPEAKER_OOD)) == 0;
    const struct text_style style = {FACE_BOLD, 0.72 * em, is_officer ? theme.blue : theme.amber};
    paint_fitted_text(cr, style, at, ALIGN_RIGHT, (SPEAKER_WIDTH_EM - 0.6) * em, name);
}

/* Over the heading readout; on the card and the chart, which have none, at the very bottom. */
static double messages_bottom(const struct hud *hud, const struct hud_state *state)
{
    const struct bridge_equipment *carried = &state->tools->carried;
    if (state->stand)
        return hud->floor - 0.2 * hud->em;
    if (state->view == VIEW_BRIDGE && !state->typed && state->pitch_deg < READS_DISPLAYS_DEG &&
        (carried->radar || carried->plotter))
        return fmax(ABOVE_DISPLAYS * hud->size.y, 8.0 * hud->em);
    if (faces_repeaters(state))
        return fmin(hud->floor - 0.9 * hud->em, REPEATERS_TOP * hud->size.y);
    const bool has_readout = state->view == VIEW_BRIDGE || state->view == VIEW_BINOCULARS;
    return hud->floor - (has_readout ? 3.3 : 0.9) * hud->em;
}

static bool shows_display(const struct hud_state *state)
{
    return state->view == VIEW_RADAR || state->view == VIEW_PLOTTER;
}

static void update_captions(struct hud *hud, const struct hud_state *state, double bottom)
{
    char all[sizeof hud->layers[0].painted] = "";
    for (size_t i = 0; i < state->caption_count; i++)
        text_append(all, sizeof all, "%s:%s\n", state->captions[i].speaker, state->captions[i].text.text);
    if (!layer_needs_paint(hud, LAYER_CAPTIONS, all[0] && state->page == HUD_PAGE_NONE, "%g %d %s", bottom,
                           shows_display(state), all))
        return;
    const double em = hud->em;
    const struct text_style style = {FACE_PLAIN, em, theme.white};
    const double left = (PADDING_EM + SPEAKER_WIDTH_EM) * em;
    const double width = (shows_display(state) ? PICTURE_RIGHT - PICTURE_LEFT : 0.94) * hud->size.x;
    const double middle = (shows_display(state) ? (PICTURE_LEFT + PICTURE_RIGHT) / 2.0 : 0.5) * hud->size.x;
    const double room = width - left - PADDING_EM * em;
    struct vec2 size = {0.0, PADDING_EM * em};
    for (size_t i = 0; i < state->caption_count; i++) {
        const struct vec2 taken =
            paint_measure_paragraphs(hud->ruler, style, room, state->captions[i].text.text);
        size = (struct vec2){fmax(size.x, left + taken.x + 1.5 * PADDING_EM * em), size.y + taken.y};
    }
    cairo_t *cr =
        layer_begin_box(hud, LAYER_CAPTIONS, size, (struct vec2){middle, bottom}, PIVOT_BOTTOM,
                        state->stand || view_mode_hides_scene(state->view) ? theme.page : theme.glass);
    double y = PADDING_EM * em / 2.0;
    for (size_t i = 0; i < state->caption_count; i++) {
        draw_speaker(cr, (struct vec2){left - 0.6 * em, y + LINE_SPACING * em / 2.0 + 0.08 * em}, em,
                     state->captions[i].speaker);
        y += paint_paragraphs(cr, style, (struct vec2){left, y}, room, state->captions[i].text.text).y;
    }
}

/* Returns the top of what it shows. */
static double update_typing(struct hud *hud, const struct hud_state *state, double bottom)
{
    static const struct completions none;
    const struct completions *offered = state->completions ? state->completions : &none;
    const double em = hud->em;
    const double list = widget_completions_height(offered, 0.95 * em);
    const double entry_top = list > 0.0 ? list + 0.2 * em : 0.0;
    const struct vec2 size = {fmin(38.0 * em, 0.94 * hud->size.x), entry_top + 2.1 * em};
    if (layer_needs_paint(hud, LAYER_TYPING, state->typed != NULL, "%g %zu %zu %s", bottom, offered->count,
                          state->chosen, state->typed ? state->typed : "")) {
        cairo_t *cr =
            layer_begin(hud, LAYER_TYPING, size, (struct vec2){hud->size.x / 2.0, bottom}, PIVOT_BOTTOM);
        widget_completions(cr, (struct box){{0.0, 0.0}, {size.x, list}}, theme.page, 0.95 * em, offered,
                           state->chosen);
        widget_entry(cr, (struct box){{0.0, entry_top}, size}, theme.page, state->typed,
                     state->typing_hint ? state->typing_hint : "Type an order, such as: steer 270");
    }
    return state->typed ? bottom - size.y - 0.3 * em : bottom;
}

static void update_meter(struct hud *hud, const struct hud_meter *meter)
{
    const int lit = (int)lround(scalar_clamp(meter->fill, 0.0, 1.0) * METER_STEPS);
    const char *words = meter->warning ? meter->warning : meter->label ? meter->label : "Listening";
    if (!layer_needs_paint(hud, LAYER_METER, meter->shown, "%d %s", lit, words))
        return;
    const double em = hud->em;
    const struct vec2 size = {11.0 * em, 2.6 * em};
    cairo_t *cr = layer_begin_box(hud, LAYER_METER, size, (struct vec2){hud->size.x - 0.7 * em, 0.7 * em},
                                  PIVOT_TOP_RIGHT, theme.glass);
    const double room = size.x - 2.0 * PADDING_EM * em;
    const struct text_style style = {FACE_BOLD, 0.85 * em, meter->warning ? theme.amber : theme.white};
    paint_fitted_text(cr, style, (struct vec2){PADDING_EM * em, 0.85 * em}, ALIGN_LEFT, room, words);
    widget_meter(cr, (struct box){{PADDING_EM * em, 1.6 * em}, {PADDING_EM * em + room, 2.15 * em}}, lit,
                 METER_STEPS);
}

/* At the middle of the left edge, which the aids and a replay's panels leave clear. */
static void update_talkers(struct hud *hud, const struct hud_state *state)
{
    char all[sizeof hud->layers[0].painted] = "";
    for (size_t i = 0; i < state->talker_count; i++)
        text_append(all, sizeof all, "%d%s\n", state->talkers[i].circuit, state->talkers[i].label);
    if (!layer_needs_paint(hud, LAYER_TALKERS, all[0], "%d %d %s", shows_display(state), state->stand != NULL,
                           all))
        return;
    const double em = hud->em, line = 1.3 * em, left = (PADDING_EM + SPEAKER_WIDTH_EM - 0.8) * em;
    const struct text_style style = {FACE_PLAIN, 0.85 * em, theme.white};
    double room = 0.0;
    for (size_t i = 0; i < state->talker_count; i++)
        room = fmax(room, paint_measure_paragraphs(hud->ruler, style, 12.0 * em, state->talkers[i].label).x);
    const struct vec2 size = {left + room + 1.5 * PADDING_EM * em,
                              (double)state->talker_count * line + PADDING_EM * em};
    /* On the steering stand, only the nameplate can be spared. */
    const struct vec2 place = {shows_display(state) ? PICTURE_LEFT * hud->size.x : 0.7 * em,
                               (state->stand ? 0.09 : 0.45) * hud->size.y};
    cairo_t *cr = layer_begin_box(hud, LAYER_TALKERS, size, place, PIVOT_TOP_LEFT,
                                  view_mode_hides_scene(state->view) ? theme.page : theme.glass);
    for (size_t i = 0; i < state->talker_count; i++) {
        const bool on_radio = state->talkers[i].circuit == CIRCUIT_RADIO;
        const double y = PADDING_EM * em / 2.0 + ((double)i + 0.5) * line;
        paint_fitted_text(cr, (struct text_style){FACE_BOLD, 0.72 * em, on_radio ? theme.amber : theme.blue},
                          (struct vec2){PADDING_EM * em, y}, ALIGN_LEFT, left, on_radio ? "RADIO" : "BRIDGE");
        paint_fitted_text(cr, style, (struct vec2){left, y}, ALIGN_LEFT, room + 1.0, state->talkers[i].label);
    }
}

static void update_status(struct hud *hud, const struct hud_state *state)
{
    const char *status = state->status ? state->status : "";
    const char *notice = state->notice ? state->notice : "";
    if (!layer_needs_paint(hud, LAYER_STATUS, (status[0] || notice[0]) && state->page == HUD_PAGE_NONE,
                           "%d %s\n%s", state->view, status, notice))
        return;
    const double em = hud->em;
    const struct text_style bold = {FACE_BOLD, 0.95 * em, theme.amber};
    const struct text_style plain = {FACE_PLAIN, 0.85 * em, theme.white};
    /* Clear of the compass, where the window is wide enough. */
    const double room = fmax(0.27 * hud->size.x - 2.0 * em, 12.0 * em);
    const struct vec2 upper = paint_measure_paragraphs(hud->ruler, bold, room, status);
    const struct vec2 lower = paint_measure_paragraphs(hud->ruler, plain, room, notice);
    const struct vec2 size = {fmax(upper.x, lower.x) + 2.0 * PADDING_EM * em,
                              upper.y + lower.y + PADDING_EM * em};
    const double left = shows_display(state) ? PICTURE_LEFT * hud->size.x : 0.7 * em;
    cairo_t *cr = layer_begin_box(hud, LAYER_STATUS, size, (struct vec2){left, 0.7 * em}, PIVOT_TOP_LEFT,
                                  view_mode_hides_scene(state->view) ? theme.page : theme.glass);
    paint_paragraphs(cr, bold, (struct vec2){PADDING_EM * em, PADDING_EM * em / 2.0}, room, status);
    paint_paragraphs(cr, plain, (struct vec2){PADDING_EM * em, PADDING_EM * em / 2.0 + upper.y}, room,
                     notice);
}

void update_messages(struct hud *hud, const struct hud_state *state)
{
    update_captions(hud, state, update_typing(hud, state, messages_bottom(hud, state)));
    update_meter(hud, &state->meter);
    update_talkers(hud, state);
    update_status(hud, state);
}
