#include "ood/view/overlay.h"

#include <assert.h>
#include <stdlib.h>

#include "ood/base/memory.h"
#include "shape/picture.h"
#include "state.h"

enum {
    PAGE_PIXELS = 1 << 18, /* A layer this large is worth giving back the heap's free memory for */
};

struct overlay {
    struct gfx *gfx;
    struct gfx_texture *texture;
    struct pixel_rect rect;
    struct picture picture; /* These two last from overlay_begin to overlay_end */
    cairo_t *canvas;
    bool painted, shown;
};

struct overlay *overlay_new(struct view *view)
{
    /* A released layer is used again, since its texture lasts as long as the view. */
    if (view->overlays_in_use == view->overlays->len)
        g_ptr_array_add(view->overlays, memory_new(1, sizeof(struct overlay)));
    struct overlay *overlay = view->overlays->pdata[view->overlays_in_use++];
    *overlay = (struct overlay){.gfx = view->gfx,
                                .texture = overlay->texture ? overlay->texture
                                                            : gfx_texture_new(view->assets.store)};
    return overlay;
}

void overlay_release_all(struct view *view)
{
    view->overlays_in_use = 0;
}

static cairo_t *begin(struct overlay *overlay, struct pixel_rect rect, int width, int height)
{
    assert(!overlay->canvas && rect.width > 0 && rect.height > 0);
    overlay->rect = rect;
    if (width * height >= PAGE_PIXELS)
        memory_trim();
    overlay->picture = picture_new(width, height);
    overlay->canvas = picture_canvas(&overlay->picture);
    cairo_scale(overlay->canvas, (double)width / rect.width, (double)height / rect.height);
    return overlay->canvas;
}

cairo_t *overlay_begin(struct overlay *overlay, struct pixel_rect rect)
{
    return begin(overlay, rect, rect.width, rect.height);
}

cairo_t *overlay_begin_blurred(struct overlay *overlay, struct pixel_rect rect)
{
    return begin(overlay, rect, (rect.width + 1) / 2, (rect.height + 1) / 2);
}

void overlay_end(struct overlay *overlay)
{
    const struct picture *picture = &overlay->picture;
    cairo_surface_flush(cairo_get_target(overlay->canvas));
    cairo_destroy(overlay->canvas);
    gfx_texture_adopt(overlay->texture, picture->width, picture->height, picture->pixels,
                      picture->width == overlay->rect.width ? GFX_NEAREST : GFX_LINEAR);
    /* A page would otherwise be held twice while the scene is drawn. */
    if (picture->width * picture->height >= PAGE_PIXELS)
        gfx_texture_upload(overlay->gfx, overlay->texture);
    overlay->canvas = NULL;
    overlay->painted = true;
}

void overlay_copy(struct view *view, struct overlay *overlay, struct face_picture picture)
{
    cairo_surface_flush(picture.image);
    const void *pixels = cairo_image_surface_get_data(picture.image);
    const struct gfx_image image = {cairo_image_surface_get_width(picture.image),
                                    cairo_image_surface_get_height(picture.image), pixels, GFX_NEAREST,
                                    false};
    if (!overlay->painted || overlay->rect.width != image.width || overlay->rect.height != image.height) {
        overlay->rect = (struct pixel_rect){0, 0, image.width, image.height};
        overlay->painted = true;
        gfx_texture_load(overlay->texture, &image);
    } else if (!box_is_empty(picture.changed)) {
        const int left = (int)fmax(0.0, picture.changed.low.x), top = (int)fmax(0.0, picture.changed.low.y);
        const int right = (int)fmin(image.width, ceil(picture.changed.high.x));
        const int bottom = (int)fmin(image.height, ceil(picture.changed.high.y));
        if (right > left && bottom > top)
            gfx_texture_patch(view->gfx, overlay->texture, &image, left, top, right - left, bottom - top);
    }
}

void overlay_show(struct overlay *overlay, bool shown)
{
    overlay->shown = shown;
}

void overlay_clear(struct overlay *overlay)
{
    if (overlay->painted)
        gfx_texture_unload(overlay->texture);
    overlay->painted = false;
}

void overlays_draw(const struct view *view, struct gfx_camera *pass)
{
    for (size_t i = 0; i < view->overlays_in_use; i++) {
        const struct overlay *overlay = view->overlays->pdata[i];
        const struct pixel_rect rect = overlay->rect;
        const double top = view->drawn.height - rect.y;
        if (overlay->shown && overlay->painted)
            assets_show_texture(&view->assets, pass, overlay->texture, view->drawn,
                                (struct box){{rect.x, top}, {rect.x + rect.width, top - rect.height}});
    }
}
