/* Labels on the chart, for every way of showing it, from the 1995 headset's size to 4K. */
#include <glib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/chart/chart.h"
#include "support/support.h"

struct labels {
    struct chart_label items[4096];
    size_t count;
};

static void note(const struct chart_label *label, void *context)
{
    struct labels *labels = context;
    assert_true(labels->count < COUNT_OF(labels->items));
    labels->items[labels->count++] = *label;
}

static void assert_clear_of_channel(const struct chart_desc *desc, struct box box)
{
    const struct chart_frame *frame = &desc->frame;
    for (int i = 0; i < 100; i++) {
        const int row = i / 20;
        const struct vec2 point = {box.low.x + (box.high.x - box.low.x) * (i % 20) / 19.0,
                                   box.low.y + (box.high.y - box.low.y) * row / 4.0};
        const struct vec2 position = {
            frame->center.x + (point.x - frame->size.x / 2.0) * frame->yards_per_unit,
            frame->center.y - (point.y - frame->size.y / 2.0) * frame->yards_per_unit};
        assert_int_equal(channel_segment_at(&desc->harbor->channel, position), SEGMENT_NONE);
    }
}

/* `wanted` must be in one of the labels. */
static void check(const struct harbor *harbor, struct bridge_tools aids, struct vec2 size, const char *wanted)
{
    static struct labels labels;
    labels.count = 0;
    const struct card *card = &harbor->cards[DIRECTION_INBOUND];
    const struct chart_desc desc = {
        .harbor = harbor,
        .card = card,
        .frame = chart_frame_for(harbor, card, &aids, size),
        .marked_leg = aids.focus == CHART_LEG ? &card->legs[aids.focus_index] : NULL,
        .marked_buoy = aids.focus == CHART_BUOY ? &harbor->navaids[aids.focus_index] : NULL,
        .on_label = note,
        .context = &labels,
    };
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
    cairo_t *cr = cairo_create(surface);
    chart_draw(cr, &desc);
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);

    bool found = false;
    for (size_t i = 0; i < labels.count; i++) {
        const struct box a = labels.items[i].box;
        found |= strstr(labels.items[i].text, wanted) != NULL;
        assert_true(a.high.y - a.low.y >= fmax(8.0, size.y / 80.0));
        assert_clear_of_channel(&desc, a);
        for (size_t j = 0; j < i; j++) {
            const struct box b = labels.items[j].box;
            assert_true(a.high.x <= b.low.x || b.high.x <= a.low.x || a.high.y <= b.low.y ||
                        b.high.y <= a.low.y);
        }
    }
    if (!found)
        fail_msg("At %gx%g no label has %s", size.x, size.y, wanted);
}

static void labels_keep_off_each_other_and_the_channel(void **state)
{
    (void)state;
    struct harbor *harbor = NULL;
    struct why why;
    assert_ok(harbor_load(path_resource("data/harbors/kings-bay").text, &harbor, &why), &why);
    static const struct vec2 sizes[] = {{646, 486}, {1280, 720}, {3840, 2160}};
    const struct card *card = &harbor->cards[DIRECTION_INBOUND];
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        char wanted[32];
        check(harbor, (struct bridge_tools){.focus = CHART_WHOLE}, sizes[s], "268°");
        for (int i = 0; i < 2 * (int)card->leg_count; i++) {
            text_format(wanted, sizeof wanted, "%03d°", card->legs[i / 2].course_deg);
            check(harbor, (struct bridge_tools){.focus = CHART_LEG, .focus_index = i / 2, .zoomed = i % 2},
                  sizes[s], wanted);
        }
        for (int i = 0; harbor->navaids[i].kind == NAVAID_BUOY; i++) {
            text_format(wanted, sizeof wanted, "\"%s\"", harbor->navaids[i].label);
            check(harbor, (struct bridge_tools){.focus = CHART_BUOY, .focus_index = i}, sizes[s], wanted);
        }
    }
    harbor_free(harbor);
}

/* Returns the first row within the border that has a long run of the title block's paper. */
static int title_top(const struct harbor *harbor, double covered_top)
{
    const int width = 1280, height = 720, border = 20;
    const struct card *card = &harbor->cards[DIRECTION_INBOUND];
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    chart_draw(cr, &(struct chart_desc){.harbor = harbor,
                                        .card = card,
                                        .frame = chart_frame_for(harbor, card, &(struct bridge_tools){0},
                                                                 (struct vec2){width, height}),
                                        .covered_top = covered_top});
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
    int at = border * width;
    for (int run = 0; run < 200 && at < (height - border) * width; at++)
        run = (pixels[at] & 0xFFFFFF) == 0xFFFEF8 ? run + 1 : 0;
    cairo_surface_destroy(surface);
    return at / width;
}

static void the_title_block_stays_below_other_panels(void **state)
{
    (void)state;
    struct harbor *harbor = NULL;
    struct why why;
    assert_ok(harbor_load(path_resource("data/harbors/kings-bay").text, &harbor, &why), &why);
    assert_true(title_top(harbor, 0) < 30);
    assert_in_range(title_top(harbor, 70), 70, 75);
    harbor_free(harbor);
}

static void berths_and_anchorages_are_named(void **state)
{
    (void)state;
    struct harbor *harbor;
    struct why why;
    assert_ok(harbor_load(OOD_SOURCE_DIR "/data/harbors/practice", &harbor, &why), &why);
    check(harbor, (struct bridge_tools){0}, (struct vec2){1280, 720}, "Main Wharf");
    check(harbor, (struct bridge_tools){0}, (struct vec2){1280, 720}, "Alpha");
    harbor_free(harbor);
}

static struct document areas_of(const char *const *properties, size_t count)
{
    g_autoptr(GString) text = g_string_new("{\"features\":[");
    for (size_t i = 0; i < count; i++) {
        const double west = 0.01 * (double)i, east = west + 0.01;
        g_string_append_printf(text,
                               "%s{\"properties\":{%s},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":"
                               "[[[%g,0],[%g,0],[%g,0.02],[%g,0.02]]]}}",
                               i > 0 ? "," : "", properties[i], west, east, east, west);
    }
    return document_from_text("depths.geojson", g_string_append(text, "]}")->str);
}

static void a_charted_harbor_prints_only_the_depths_that_it_knows(void **state)
{
    (void)state;
    static const char *const areas[] = {"\"depth_ft\":0,\"deepest_ft\":6", "\"kind\":\"unsurveyed\"",
                                        "\"kind\":\"dredged\",\"depth_ft\":41",
                                        "\"depth_ft\":12,\"deepest_ft\":30"};
    AUTO(harbor_files) files = {0};
    files.documents[HARBOR_FILE_SETTINGS] =
        document_from_text("", "[origin]\nlat = 0\nlon = 0\n[depths]\ncharted = yes\n");
    files.documents[HARBOR_FILE_CHANNEL] = document_from_text("", "CHANNEL_BOUNDARIES 0\n");
    files.documents[HARBOR_FILE_DEPTH_AREAS] = areas_of(areas, COUNT_OF(areas));
    files.documents[HARBOR_FILE_SOUNDINGS] = document_from_text("", "4000 1200 17\n4010 1200 23\n");
    struct harbor *harbor;
    struct why why;
    assert_ok(harbor_parse(&files, "Test", &harbor, &why), &why);
    static struct labels labels;
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR, NULL);
    cairo_t *cr = cairo_create(surface);
    const struct box area = {{0.0, 0.0}, {4800.0, 2400.0}};
    chart_draw(cr, &(struct chart_desc){.harbor = harbor,
                                        .card = harbor->cards,
                                        .frame = chart_frame_around(area, (struct vec2){1600, 800}),
                                        .on_label = note,
                                        .context = &labels});
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    g_autoptr(GString) all = g_string_new("|");
    for (size_t i = 0; i < labels.count; i++)
        g_string_append_printf(all, "%s|", labels.items[i].text);
    assert_contains(all->str, "|41|");
    assert_contains(all->str, "|17|");
    assert_contains(all->str, "|Unsurveyed|");
    assert_false(strstr(all->str, "|2|") || strstr(all->str, "|23|") || strstr(all->str, "|18|"));
    harbor_free(harbor);
}

/* Returns the color at the middle of a track from a place to the channel, as 0xRRGGBB. */
static uint32_t color_of_way_from(const struct harbor *harbor, struct vec2 start)
{
    const struct track_point track[] = {
        {.tick = 0, .motion.position = start},
        {.tick = 5000, .motion.position = vec2_add(start, (struct vec2){-200, 0})},
        {.tick = 10000, .motion.position = {0, 0}, .cross_track.in_channel = true}};
    const struct chart_frame frame = {.center = vec2_add(start, (struct vec2){-100, 0}),
                                      .size = {20, 20},
                                      .yards_per_unit = 1,
                                      .text_size = 20};
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 20, 20);
    cairo_t *cr = cairo_create(surface);
    chart_draw_track(cr, &frame, harbor, track, COUNT_OF(track));
    cairo_destroy(cr);
    uint32_t pixel;
    memcpy(&pixel, cairo_image_surface_get_data(surface) + sizeof pixel * (10 * 20 + 10), sizeof pixel);
    cairo_surface_destroy(surface);
    return pixel & 0xFFFFFF;
}

static void the_way_from_a_berth_to_the_channel_is_no_fault(void **state)
{
    (void)state;
    struct berth berth = {.face = {{2300, 2600}, {2500, 2600}}};
    const struct harbor harbor = {.waterfront = {.berths = &berth, .berth_count = 1}};
    assert_int_equal(color_of_way_from(&harbor, (struct vec2){2400, 2580}), 0x1F6FD0);
    assert_int_equal(color_of_way_from(&harbor, (struct vec2){2400, 2000}), 0xD8232A);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_charted_harbor_prints_only_the_depths_that_it_knows),
        cmocka_unit_test(the_way_from_a_berth_to_the_channel_is_no_fault),
        cmocka_unit_test(the_title_block_stays_below_other_panels),
        cmocka_unit_test(berths_and_anchorages_are_named),
        cmocka_unit_test(labels_keep_off_each_other_and_the_channel)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
