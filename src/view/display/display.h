/* What the view hands over to a display that is more than a plain window. */
#pragma once

#include "draw/camera.h"
#include "ood/view/view.h"
#include "shim/gfx.h"

struct display;

/* Sets the view's display. It draws nothing yet, and costs a plain window nothing. */
enum status display_open(struct view *view, const struct view_desc *desc, struct why *why);
void display_close(struct display *display);

/* The panel's size, or the window's when there is no panel. */
struct view_size display_overlay_size(const struct view *view);

/* False when the frame is the plain window's to draw. */
bool display_draw(struct view *view, const struct view_frame *frame);

/* After the scene: blacks out what lies outside the frame's restricted field, if it has one. */
void display_restrict(const struct view *view, const struct view_frame *frame, const struct camera *camera,
                      struct gfx_camera *pass);
