#include <cairo.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "state.h"

uint8_t *view_read_pixels(struct view *view)
{
    const size_t count = (size_t)view->drawn.width * (size_t)view->drawn.height;
    uint32_t *packed = window_read(view->window, view->drawn);
    uint8_t *bytes = memory_new(count, 3);
    for (size_t i = 0; i < count; i++) {
        bytes[3 * i] = (uint8_t)(packed[i] >> 16);
        bytes[3 * i + 1] = (uint8_t)(packed[i] >> 8);
        bytes[3 * i + 2] = (uint8_t)packed[i];
    }
    free(packed);
    return bytes;
}

static cairo_status_t write_bytes(void *file, const unsigned char *bytes, unsigned count)
{
    return fwrite(bytes, 1, count, file) == count ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

enum status view_save_png(struct view *view, const char *path, struct why *why)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return why_failed(why, "%s: %s", path, strerror(errno));
    uint32_t *pixels = window_read(view->window, view->drawn);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_RGB24, view->drawn.width,
                                            view->drawn.height, 4 * view->drawn.width);
    const bool written =
        cairo_surface_write_to_png_stream(surface, write_bytes, file) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    free(pixels);
    if (fclose(file) != 0 || !written)
        return why_failed(why, "%s: %s", path, strerror(errno));
    return STATUS_OK;
}
