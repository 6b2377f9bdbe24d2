/* The window and the scene from the bridge. A picture depends only on the world and the frame given, so
 * frames may come in any order. One view at a time, on one thread. The caller polls SDL's events. */
#pragma once

#include <stdint.h>

#include "ood/base/pose.h"
#include "ood/harbor/harbor.h"
#include "ood/ship/trail.h"
#include "ood/view/conditions.h"
#include "ood/view/display.h"
#include "ood/view/faces.h"
#include "ood/world/gear.h"
#include "ood/world/tools.h"
#include "ood/world/track.h"

enum view_quality {
    VIEW_QUALITY_AUTO, /* Medium on a software renderer, else high; with coarser sky and sea while it is slow
                        */
    VIEW_QUALITY_LOW,  /* For the slowest processors */
    VIEW_QUALITY_MEDIUM, /* The full scene */
    VIEW_QUALITY_HIGH,   /* With multisampling, linear light, shadows and reflections */
};

/* "auto", "low", "medium", "high", then NULL. */
extern const char *const view_quality_names[];

struct view_desc {
    int width, height;
    bool fits_monitor; /* A window grows on a large monitor, and shrinks to fit a small one */
    struct display_desc display;
    bool offscreen; /* No window, and no need of a display */
    bool vsync;
    enum view_quality quality;
};

struct view_desc view_default_desc(void);

/* Starts SDL's video quietly, for a window of another kind. view_open does it for itself. */
enum status view_start_video(bool offscreen, struct why *why);

/* Shrinks a window that is far larger than any monitor. Call it before drawing in a window of another kind.
 */
struct SDL_Window;
void view_limit_window(struct SDL_Window *handle);

/* When the X server is lost, the program calls this, prints one line and exits with status 1. The callback
 * may be NULL, and must not use any window. */
void view_on_display_lost(void (*callback)(void *context), void *context);

struct view;

/* Whether a window could be opened. Ask it to learn why view_open has failed. */
bool view_has_display(void);

enum status view_open(const struct view_desc *desc, struct view **out_view, struct why *why);
void view_close(struct view *view);

struct view_world {
    const char *title;           /* For the window; may be NULL */
    const struct harbor *harbor; /* Must last until the view is closed or given another world */
    const char *model_folder;    /* Searched before the user's and the shipped models; may be NULL */
    struct hull hull;
    struct conditions conditions;
    const char *appearance; /* The name of the own ship's class; NULL for the Los Angeles class */
    struct bridge_equipment equipment;
};

/* Builds the scene. Needed before the first frame that shows it. A model that cannot be found or read
 * gets one line on standard error, and a plain craft in its place. */
void view_set_world(struct view *view, const struct view_world *world);

/* Changes the weather without building the scene again. */
void view_set_weather(struct view *view, const struct weather *weather);

/* Frees most of the scene's render targets. Call it before painting a page that will hide the scene. */
void view_cover_scene(struct view *view);

/* A line drawn on the water, such as a teaching cue. One point makes a pin, of a fixed size on the screen. */
struct view_guide {
    const struct vec2 *points;
    size_t point_count;
    double width_yd; /* At least 3 pixels are shown. For a pin, the height of what it points down at */
    uint32_t rgb;    /* As 0xRRGGBB. It glows the same by day and night */
    double opacity;
};

/* An aid that is not as charted. */
struct view_navaid_fault {
    size_t navaid; /* Its index in the harbor */
    struct vec2 shift_yd;
    bool unlit, missing;
};

/* An eye that is not the officer's. */
struct view_camera {
    struct vec2 position;
    double height_yd; /* Above the water; kept from 0.5 to 3,000 */
    double bearing_deg, pitch_deg;
};

/* The thrust of her screws ahead, and of her thrusters to starboard at each end, as force_share gives it. */
struct view_wash {
    double screws, bow, stern;
    double twist; /* With twin screws, how much more the port one thrusts than the starboard */
};

enum view_content {
    VIEW_SHOW_ALL,
    VIEW_SHOW_OVERLAYS, /* An opaque page covers the scene */
    VIEW_SHOW_NOTHING,  /* The benchmark's empty frame */
};

/* Every field may be left zero. */
struct view_frame {
    enum view_content content;
    double time_s;        /* Simulated */
    double clock_shift_s; /* Added to the time for the sun, moon and stars */
    struct motion motion;
    double heel_deg; /* Starboard side down. It is shown only with the conditions' boat_motion */
    struct view_wash wash;
    const struct gear_list *gear; /* Her tugs, lines and anchors; may be NULL */
    const struct trail *trail;    /* NULL for no wake astern */
    struct head_pose head;
    bool binoculars;
    bool sighting;            /* The compass is up, so a headset puts the overlays far away */
    double field_deg;         /* Across a circle outside which the scene is black */
    bool grounded;            /* She has struck at some time */
    double since_grounding_s; /* The view shakes for the first few */
    struct water water;
    const struct ship *vessels; /* All but the own ship */
    size_t vessel_count;
    enum rule_set rules; /* Which lights they show */
    const struct view_guide *guides;
    size_t guide_count;
    const struct view_navaid_fault *navaid_faults;
    size_t navaid_fault_count;
    const struct view_camera *camera; /* NULL for the officer's eye */
    bool boat_hidden;
    bool is_kept;              /* It will be saved, so it is drawn at full resolution however slow that is */
    struct face_painter faces; /* Without it, her instruments are left out */
};

/* Draws into the back buffer, at the window's present size. */
void view_draw(struct view *view, const struct view_frame *frame);

/* Shows the frame. Without vsync, or offscreen, it returns only when the drawing is finished. */
void view_swap(struct view *view);

struct view_size {
    int width, height;
};

/* Of the overlays, in pixels, now: the window's, or that of a headset's panel. */
struct view_size view_size(const struct view *view);

/* Such as "llvmpipe (LLVM 15.0.6, 256 bits)". */
const char *view_renderer(const struct view *view);

/* The level in use; never VIEW_QUALITY_AUTO. */
enum view_quality view_quality(const struct view *view);

void view_toggle_fullscreen(struct view *view);
bool view_is_fullscreen(const struct view *view);
void view_set_title(struct view *view, const char *title);

/* Top to bottom: 45°, or through binoculars the angle with a tenth of its tangent. */
double view_field_deg(bool binoculars);

/* Where a point `height_yd` above the water fell in the last frame, in pixels from the top left corner.
 * False when it is behind the eye. */
bool view_project(const struct view *view, struct vec2 position, double height_yd, struct vec2 *out_pixel);

/* These read the frame just drawn, so they go between view_draw and view_swap. The pixels are red, green
 * and blue bytes, top row first, and the caller frees them. */
uint8_t *view_read_pixels(struct view *view);
enum status view_save_png(struct view *view, const char *path, struct why *why);
