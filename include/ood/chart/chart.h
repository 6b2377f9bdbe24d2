/* The nautical chart, on any Cairo surface. It never shows the boat. */
#pragma once

#include "ood/chart/paint.h"
#include "ood/world/world_state.h"

/* Which part of the harbor fills a sheet whose top left corner is the surface's origin. */
struct chart_frame {
    struct vec2 size;
    struct vec2 center;
    double yards_per_unit;
    double text_size; /* Of ordinary labels. Symbols and lines scale with it */
    double up_deg; /* The bearing that points up the sheet. Only the electronic chart may have other than 0 */
};

/* Shows all of the box. */
struct chart_frame chart_frame_around(struct box area, struct vec2 size);

/* What the officer has asked to see: the whole channel, a leg or a buoy, zoomed or not. */
struct chart_frame chart_frame_for(const struct harbor *harbor, const struct card *card,
                                   const struct bridge_tools *aids, struct vec2 size);

struct vec2 chart_project(const struct chart_frame *frame, struct vec2 position);
struct vec2 chart_position(const struct chart_frame *frame, struct vec2 point);

struct chart_label {
    struct box box;
    char text[96];
};

struct chart_desc {
    const struct harbor *harbor;
    const struct card *card;
    struct chart_frame frame;
    const struct leg *marked_leg;     /* May be NULL */
    const struct navaid *marked_buoy; /* May be NULL */
    bool bare;                        /* For a small sheet: a scale bar, but no title block or rose */
    bool unlabeled;                   /* For a sheet too small for any words */
    double covered_top; /* How far down from the top edge other panels may lie. The title block stays below */
    /* May be NULL. It is told of each label that found room. */
    void (*on_label)(const struct chart_label *label, void *context);
    void *context;
};

void chart_draw(cairo_t *cr, const struct chart_desc *desc);

enum track_grade {
    TRACK_GOOD,
    TRACK_OFF,      /* Over 20 yd from the centerline */
    TRACK_OUT,      /* Of the channel */
    TRACK_BERTHING, /* Between the channel and the berth or anchorage where the track begins or ends */
};

struct color chart_track_color(enum track_grade grade);

/* Whether any of the track is drawn as TRACK_BERTHING. */
bool chart_track_has_berthing(const struct harbor *harbor, const struct track_point *track, size_t count);

/* Draws a finished track over the chart, colored by its grade, with a cross at each grounding. */
void chart_draw_track(cairo_t *cr, const struct chart_frame *frame, const struct harbor *harbor,
                      const struct track_point *track, size_t count);
