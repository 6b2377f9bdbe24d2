#include "land/cover_view.h"

#include <glib.h>
#include <stdlib.h>

#include "draw/skyline.h"
#include "ood/base/memory.h"

enum {
    HORIZON_BINS = 768,
    GROUP_PATCHES = 32,
    SIDE_STRIPS = 3, /* At each side of a picture, where it is too ragged to hide the hills */
};

/* A billboard fades out as the part of it that shows shrinks, since that is lost among the crowns in front.
 */
#define FADING_SHOWN 0.3F
#define LOST_SHOWN 0.16F

#define REACH 1.8 /* Of a patch from its foot, in half widths */

/* Patches that follow each other in the list stand close together, and are culled together. */
struct cover_group {
    struct vec3 center;
    double radius_m;
};

void cover_finish(struct cover *cover, enum climate climate, struct gfx_store *store)
{
    if (cover->count == 0)
        return;
    cover->items = memory_resize(cover->items, cover->count, sizeof *cover->items);
    cover_paint(cover, climate, store);
    cover->groups = memory_new(cover->count / GROUP_PATCHES + 1, sizeof *cover->groups);
    for (size_t i = 0; i < cover->count; i++) {
        struct cover_group *group = &cover->groups[i / GROUP_PATCHES];
        group->center = cover->items[MIN(i - i % GROUP_PATCHES + GROUP_PATCHES / 2, cover->count - 1)].foot;
        group->radius_m = fmax(group->radius_m, vec3_length(vec3_sub(cover->items[i].foot, group->center)) +
                                                    REACH * cover->items[i].half_width_m);
    }
}

void cover_free(struct cover *cover)
{
    free(cover->items);
    free(cover->groups);
}

/* A wood is many billboards deep, and shading them all would cost more than the rest of the frame. So each is
 * cut off by the solid parts in front of it, whose tops are kept as a slope for each bin of bearing. The
 * skyline cannot do this, as it hides nothing that is close behind. */
struct horizon {
    double bins_per_rad, first_bin; /* The bins are fixed to the compass, so that turning changes nothing */
    double ahead_rad;
    float slopes[HORIZON_BINS];
};

static void start_horizon(struct horizon *horizon, const struct camera *camera)
{
    const double diagonal = camera->half_height * hypot(camera->width, camera->height) / camera->height;
    horizon->bins_per_rad = HORIZON_BINS / (2.2 * atan(diagonal) + 0.05);
    horizon->ahead_rad = atan2(camera->eye.forward.x, camera->eye.forward.y);
    horizon->first_bin = floor(horizon->ahead_rad * horizon->bins_per_rad - HORIZON_BINS / 2.0);
    for (int bin = 0; bin < HORIZON_BINS; bin++)
        horizon->slopes[bin] = -INFINITY;
}

/* A patch as the horizon sees it. */
struct span {
    const struct cover_outline *outline;
    bool flipped;
    float left, per_width; /* In bins */
    int first, end;        /* The bins whose middles it covers */
    float foot, height;    /* As slopes */
};

static struct span span_of(const struct horizon *horizon, const struct cover *cover,
                           const struct visible_patch *visible, const struct render *render)
{
    const struct cover_patch *patch = visible->patch;
    const struct vec3 offset = vec3_sub(patch->foot, render->camera->eye.origin);
    const double bearing_rad =
        horizon->ahead_rad +
        remainder(atan2f((float)offset.x, (float)offset.y) - horizon->ahead_rad, 2 * M_PI);
    const float middle = (float)(bearing_rad * horizon->bins_per_rad - horizon->first_bin),
                half = (float)horizon->bins_per_rad * visible->half_width_m / visible->distance_m;
    return (struct span){.outline = &cover->outlines[patch->picture],
                         .flipped = patch->flipped,
                         .left = middle - half,
                         .per_width = 0.5F / half,
                         .first = (int)CLAMP(middle - half + 1, 0, HORIZON_BINS),
                         .end = (int)CLAMP(middle + half + 1, 0, HORIZON_BINS),
                         .foot = (float)(offset.z - render->tide_m) / visible->distance_m,
                         .height = (float)patch->height_m / visible->distance_m};
}

static int strip_at(const struct span *span, int bin)
{
    const int strip =
        CLAMP((int)(((float)bin - span->left) * span->per_width * COVER_STRIPS), 0, COVER_STRIPS - 1);
    return span->flipped ? COVER_STRIPS - 1 - strip : strip;
}

/* Cuts a patch down to what shows over the horizon, and fades it if that is little. */
static void crop(struct visible_patch *visible, const struct span *span, const struct horizon *horizon,
                 float pixel)
{
    float whole = 0, shown = 0, low = 1;
    int first = span->end, last = span->first;
    for (int bin = span->first; bin < span->end; bin++) {
        const float top = span->outline->top[strip_at(span, bin)],
                    hidden = MAX((horizon->slopes[bin] - span->foot) / span->height, 0);
        whole += top;
        if (hidden >= top)
            continue;
        shown += top - hidden;
        low = MIN(low, hidden);
        first = MIN(first, bin);
        last = bin;
    }
    if (whole == 0)
        return;
    visible->opacity *= (float)scalar_smoothstep(LOST_SHOWN, FADING_SHOWN, shown / whole);
    visible->low = MAX(low - pixel / span->height, 0);
    if (first > 0)
        visible->left = MAX(((float)first - 1 - span->left) * span->per_width, 0);
    if (last < HORIZON_BINS - 1)
        visible->right = MIN(((float)last + 1 - span->left) * span->per_width, 1);
}

/* Returns whether the patch raised any of it. A fading patch hides ever less. */
static bool raise_horizon(struct horizon *horizon, const struct span *span, float opacity)
{
    bool raised = false;
    for (int bin = span->first; bin < span->end; bin++) {
        const float solid = span->outline->solid[strip_at(span, bin)] * opacity * opacity,
                    slope = span->foot + solid * span->height;
        if (solid > 0 && slope > horizon->slopes[bin]) {
            horizon->slopes[bin] = slope;
            raised = true;
        }
    }
    return raised;
}

struct vec3 cover_point(const struct visible_patch *visible, const struct render *render, double across,
                        double up)
{
    const struct cover_patch *patch = visible->patch;
    const struct vec2 right = vec2_right(vec3_level(vec3_sub(patch->foot, render->camera->eye.origin)));
    return vec3_add(
        patch->foot,
        vec3_raised(vec2_scale(right, (2 * across - 1) * visible->half_width_m / visible->distance_m),
                    up * patch->height_m - (patch->picture == COVER_BOATS ? 0 : render->tide_m)));
}

static void raise_skyline(const struct visible_patch *visible, const struct cover_outline *outline,
                          const struct render *render)
{
    float solid = 1;
    for (int strip = SIDE_STRIPS; strip < COVER_STRIPS - SIDE_STRIPS; strip++)
        solid = MIN(solid, outline->solid[strip]);
    const double side = (double)SIDE_STRIPS / COVER_STRIPS;
    if (solid > 0)
        skyline_add_wall(render->skyline,
                         skyline_sight(render->skyline, cover_point(visible, render, side, solid)),
                         skyline_sight(render->skyline, cover_point(visible, render, 1 - side, solid)));
}

static int nearest_first(const void *a, const void *b)
{
    const struct visible_patch *first = a, *second = b;
    return (first->distance_m > second->distance_m) - (first->distance_m < second->distance_m);
}

static size_t find_in_view(const struct cover *cover, const struct render *render,
                           struct visible_patch *out_patches)
{
    const struct camera *camera = render->camera;
    const struct vec2 eye = vec3_level(camera->eye.origin);
    const enum view_quality quality = render->assets->quality;
    /* In the dark, only the outline of a wood or a town can be seen. */
    const double pixel = camera_pixel(camera), darkness = render->lighting->darkness,
                 thinning = quality == VIEW_QUALITY_LOW    ? 3
                            : quality == VIEW_QUALITY_HIGH ? 0.3
                                                           : 1 + 1.5 * darkness * darkness;
    size_t count = 0;
    for (size_t first = 0; first < cover->count; first += GROUP_PATCHES) {
        const struct cover_group *group = &cover->groups[first / GROUP_PATCHES];
        if (!camera_sees(camera, group->center, group->radius_m))
            continue;
        for (size_t i = first; i < MIN(first + GROUP_PATCHES, cover->count); i++) {
            const struct cover_patch *patch = &cover->items[i];
            const double distance_m = vec2_distance(eye, vec3_level(patch->foot)),
                         height_px = patch->height_m / (distance_m * pixel);
            const double spare_px = height_px / thinning - patch->min_px;
            if (distance_m <= 1 || distance_m >= render->visibility_m || spare_px <= 0 ||
                !camera_sees(camera, patch->foot, REACH * patch->half_width_m))
                continue;
            /* Where a wood is thinned, its billboards spread to close the gaps. */
            const double spread = patch->picture < COVER_SCRUB
                                      ? 1 + 0.7 * scalar_smoothstep(COVER_DISTANT_PX, 1, height_px)
                                      : 1;
            out_patches[count++] =
                (struct visible_patch){.patch = patch,
                                       .distance_m = (float)distance_m,
                                       .opacity = (float)MIN(spare_px / (0.15 * patch->min_px + 0.01), 1),
                                       .half_width_m = (float)(spread * patch->half_width_m),
                                       .right = 1};
        }
    }
    qsort(out_patches, count, sizeof *out_patches, nearest_first);
    return count;
}

struct cover_view *cover_survey(const struct cover *cover, const struct render *render)
{
    struct cover_view *view = memory_resize(NULL, 1, sizeof *view + cover->count * sizeof *view->items);
    view->cover = cover;
    view->count = find_in_view(cover, render, view->items);
    struct horizon horizon;
    start_horizon(&horizon, render->camera);
    for (struct visible_patch *visible = view->items; visible < view->items + view->count; visible++) {
        /* What is on lower ground shows below the foot of a nearer patch. */
        if (visible->patch->picture >= COVER_BOATS)
            continue;
        const struct span span = span_of(&horizon, cover, visible, render);
        crop(visible, &span, &horizon, (float)camera_pixel(render->camera));
        if (raise_horizon(&horizon, &span, visible->opacity) && visible->opacity == 1 && render->skyline)
            raise_skyline(visible, span.outline, render);
    }
    return view;
}
