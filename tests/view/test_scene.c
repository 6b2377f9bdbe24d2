/* Other vessels, the sky, the coast and the layers over them, read from pixels. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "lookout.h"
#include "ood/base/document.h"
#include "ood/base/memory.h"
#include "ood/view/overlay.h"

/* A software renderer clears its depth buffer only now and then, so the periscopes might hide what a later
 * frame shows. Each picture has the next range of depths, and the frame is drawn in every one. */
static void test_a_picture_depends_only_on_its_frame(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    const struct view_frame frame = lookout_frame(lookout, (struct vec2){5700, 5060}, 268, 268);
    const struct view_frame others[] = {
        {.time_s = NIGHT_S, .binoculars = true, .head = {.pitch_deg = 50, .roll_deg = 70}},
        lookout_frame(lookout, (struct vec2){5700, 5060}, 268, 88)};
    const struct photo before = lookout_photo(lookout, &frame);
    for (int i = 0; i < 16; i++) {
        for (size_t j = 0; j < COUNT_OF(others); j++)
            free(lookout_photo(lookout, &others[j]).pixels);
        const struct photo after = lookout_photo(lookout, &frame);
        assert_memory_equal(before.pixels, after.pixels, (size_t)3 * 646 * 486);
        free(after.pixels);
    }
    free(before.pixels);
}

static struct ship vessel_at(const char *model, struct vec2 position, double heading_deg, double speed_kn)
{
    struct ship ship = ship_of_model(model);
    ship.motion = motion_steady(position, heading_deg, speed_kn);
    return ship;
}

static void test_sidelights_show_a_vessels_aspect(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    static const char *const models[] = {"sailboat", "yacht",   "inflatable", "fishing-boat", "tug",
                                         "ferry",    "frigate", "merchant",   "submarine"};
    static const double headings_deg[] = {240, 120,
                                          0}; /* Showing her port bow, her starboard bow and her stern */
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        struct ship vessels[3];
        for (int j = 0; j < 3; j++)
            vessels[j] = vessel_at(models[i], vec2_advance(at_sea, 20 * (j - 1), 900),
                                   headings_deg[j] + 20 * (j - 1), 8);
        struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
        frame.time_s = NIGHT_S;
        frame.vessels = vessels;
        frame.vessel_count = 3;
        const struct photo photo = lookout_photo(lookout, &frame);
        for (int j = 0; j < 3; j++) {
            const struct vec2 pixel = lookout_find(lookout, vessels[j].motion.position, 0);
            assert_int_equal(photo_most(&photo, pixel, 55, rgb_redness) > 60, j == 0);
            assert_int_equal(photo_most(&photo, pixel, 55, rgb_greenness) > 50, j == 1);
            assert_true(photo_most(&photo, pixel, 55, rgb_brightness) > 130);
        }
        free(photo.pixels);
    }
}

/* She is seen from astern and to port, where none of her sidelights shows. */
static void test_lights_and_shapes_show_a_vessels_status(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    static const struct {
        enum nav_status status;
        bool red, green, shapes;
    } cases[] = {{NAV_PILOT, true, false, false},     {NAV_SAILING, false, false, false},
                 {NAV_TRAWLING, false, true, true},   {NAV_FISHING, true, false, true},
                 {NAV_DREDGING, true, true, true},    {NAV_ANCHORED, false, false, true},
                 {NAV_CONSTRAINED, true, false, true}};
    const struct ship plain = vessel_at("ferry", vec2_advance(at_sea, 0, 150), 330, 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ship vessel = plain;
        vessel.status = cases[i].status;
        vessel.clear_side = SIDE_LEFT;
        struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
        frame.rules = RULES_INTERNATIONAL;
        frame.vessels = &vessel;
        frame.vessel_count = 1;
        struct view_frame under_power = frame;
        under_power.vessels = &plain;
        assert_int_equal(lookout_compare(lookout, &frame, &under_power, plain.motion.position, 17, 25).most >
                             60,
                         cases[i].shapes);
        frame.time_s = NIGHT_S;
        const struct photo photo = lookout_photo(lookout, &frame);
        const struct vec2 masthead = lookout_find(lookout, plain.motion.position, 19);
        assert_int_equal(photo_most(&photo, masthead, 25, rgb_redness) > 80, cases[i].red);
        assert_int_equal(photo_most(&photo, masthead, 25, rgb_greenness) > 50, cases[i].green);
        free(photo.pixels);
    }
}

/* At the winter solstice the noon sun stands 90° less the latitude and the Earth's tilt above the south. Noon
 * at 81.43° W is then 17:24 UTC, the equation of time being two minutes. */
static void test_the_sun_is_in_its_place(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct conditions noon = lookout->world.conditions;
    const double noon_s = 1797873840 - noon.start_utc_s; /* 21 December 2026 */
    noon.weather.cloud = 0;
    view_set_weather(lookout->view, &noon.weather);
    const double height_deg = 90 - 30.71 - 23.44;
    const struct view_camera camera = {at_sea, 10, 180, height_deg};
    const struct photo photo =
        lookout_photo(lookout, &(struct view_frame){.time_s = noon_s, .camera = &camera, .binoculars = true});
    const double disc_px = 0.27 / view_field_deg(true) * lookout->size.height;
    for (int side = 0; side < 4; side++) {
        const struct vec2 middle = {323, 243};
        assert_int_equal(
            photo_most(&photo, vec2_advance(middle, 90 * side, 0.4 * disc_px), 0, rgb_brightness), 255);
        assert_true(photo_most(&photo, vec2_advance(middle, 90 * side, 7 * disc_px), 0, rgb_brightness) <
                    245);
    }
    free(photo.pixels);
}

static void test_the_tide_covers_the_foreshore(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct vec2 shore = {7300, 3000};
    while (terrain_land_at(&lookout->harbor->terrain, shore))
        shore.x += 1;
    const struct view_camera above = {shore, 200, 0, -90};
    struct view_frame frame = {.camera = &above};
    const struct vec2 foreshore = {shore.x - 9, shore.y};
    assert_true(lookout_most(lookout, &frame, foreshore, 0, 0, rgb_redness) > 0);
    frame.water.tide_ft = 7;
    assert_true(lookout_most(lookout, &frame, foreshore, 0, 0, rgb_redness) < -20);
}

static void test_a_guide_is_drawn_on_the_water(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    const struct vec2 points[] = {vec2_advance(at_sea, 10, 60), vec2_advance(at_sea, 10, 2000),
                                  vec2_advance(at_sea, -10, 2000), vec2_advance(at_sea, -25, 900),
                                  vec2_advance(at_sea, -15, 900)};
    const struct view_guide guides[] = {
        {points, 2, 1, 0xff0000, 1}, {&points[2], 1, 10, 0x00ff00, 1}, {&points[3], 2, 1, 0xff0000, 1}};
    struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
    frame.guides = guides;
    frame.guide_count = 3;
    assert_true(lookout_most(lookout, &frame, vec2_advance(at_sea, 10, 900), 0, 1, rgb_redness) > 100);
    const struct photo photo = lookout_photo(lookout, &frame);
    const struct vec2 pin = lookout_find(lookout, points[2], 10),
                      bar = lookout_find(lookout, vec2_mix(points[3], points[4], 0.5), 0);
    assert_true(photo_most(&photo, (struct vec2){pin.x, pin.y - 45}, 0, rgb_greenness) > 200);
    assert_true(photo_most(&photo, pin, 0, rgb_greenness) < 30);
    int thickness = 0;
    for (int row = -5; row <= 5; row++)
        thickness += rgb_redness(photo_at(&photo, (int)bar.x, (int)bar.y + row)) > 60;
    assert_in_range(thickness, 3, 4);
    free(photo.pixels);
}

static struct view_frame showing(const struct lookout *lookout, struct ship *out_vessel, const char *model)
{
    struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
    *out_vessel = vessel_at(model, vec2_advance(at_sea, 0, 150), 0, 0);
    frame.vessels = out_vessel;
    frame.vessel_count = 1;
    return frame;
}

static void test_what_moves_through_the_water_leaves_a_wake(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct ship stopped, moving;
    const struct view_frame calm = showing(lookout, &stopped, "tug"),
                            churned = showing(lookout, &moving, "tug");
    moving.motion = motion_steady(moving.motion.position, 0, 10);
    assert_true(
        lookout_compare(lookout, &calm, &churned, vec2_advance(moving.motion.position, 180, 35), 0, 4).most >
        60);

    const struct navaid *buoy = harbor_find_buoy(lookout->harbor, 24);
    const struct view_frame slack = lookout_frame(lookout, vec2_advance(buoy->position, 180, 70), 0, 0);
    struct view_frame ebb = slack;
    ebb.water.set_deg = 90;
    ebb.water.drift_kn = 3;
    assert_true(lookout_compare(lookout, &slack, &ebb, vec2_advance(buoy->position, 90, 6), 0, 4).most > 40);
    assert_int_equal(lookout_compare(lookout, &slack, &ebb, vec2_advance(buoy->position, 270, 6), 0, 4).most,
                     0);
    assert_true(lookout_most(lookout, &ebb, vec2_advance(buoy->position, 90, 1.2), 4.7, 2, rgb_redness) > 60);
}

static void test_a_vessel_close_by_is_reflected(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct ship tug;
    struct view_frame frame = showing(lookout, &tug, "tug"), empty = frame;
    tug = vessel_at("tug", vec2_advance(at_sea, 0, 60), 90, 0);
    frame.boat_hidden = empty.boat_hidden = true;
    empty.vessel_count = 0;
    assert_true(lookout_compare(lookout, &frame, &empty, tug.motion.position, -4, 3).most > 15);
    assert_int_equal(
        lookout_compare(lookout, &frame, &empty, vec2_advance(tug.motion.position, 90, 21), -4, 3).most, 0);
}

static void test_a_users_model_is_drawn_in_its_own_color(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    support_write("Barge.mtl", "newmtl red\nKd 1 0 0\n");
    support_write("Barge.obj",
                  "mtllib Barge.mtl\nusemtl red\nv -5 0 0\nv 5 0 0\nv 5 6 0\nv -5 6 0\nf 1 2 3 4\n");
    struct ship vessel;
    const struct view_frame frame = showing(lookout, &vessel, "barge");
    assert_true(lookout_most(lookout, &frame, vessel.motion.position, 3, 0, rgb_redness) > 100);
}

static void test_a_bad_model_is_named_and_stood_in_for(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    support_write("wreck.model", "colour ff0000\nboks 0 0 0 1 1 1\n");
    struct ship wreck, yacht;
    const struct view_frame bad = showing(lookout, &wreck, "wreck"), good = showing(lookout, &yacht, "yacht");
    const struct path errors = support_scratch("errors.txt");
    const int saved = dup(STDERR_FILENO), file = open(errors.text, O_WRONLY | O_CREAT, 0600);
    dup2(file, STDERR_FILENO);
    const struct difference difference = lookout_compare(lookout, &bad, &good, wreck.motion.position, 0, 40);
    dup2(saved, STDERR_FILENO);
    close(saved);
    close(file);
    assert_int_equal(difference.most, 0);
    struct document said;
    struct why why;
    assert_ok(document_read(errors.text, &said, &why), &why);
    assert_contains(said.text, "wreck.model:2: \"boks\" is not a shape");
    document_free(&said);
}

static void test_an_overlay_is_shown_pixel_for_pixel(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct overlay *overlay = overlay_new(lookout->view);
    cairo_t *canvas = overlay_begin(overlay, (struct pixel_rect){101, 33, 7, 5});
    cairo_set_source_rgb(canvas, 1, 0, 0);
    cairo_rectangle(canvas, 0, 0, 3, 2);
    cairo_fill(canvas);
    overlay_end(overlay);
    overlay_show(overlay, true);
    const struct photo photo = lookout_photo(lookout, &(struct view_frame){.content = VIEW_SHOW_OVERLAYS});
    overlay_show(overlay, false);
    for (int y = 30; y < 40; y++)
        for (int x = 98; x < 110; x++)
            assert_int_equal(photo_at(&photo, x, y).red, x >= 101 && x < 104 && y >= 33 && y < 35 ? 255 : 0);
    free(photo.pixels);
}

static void test_an_overlay_shows_its_last_painting(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct overlay *overlay = overlay_new(lookout->view);
    overlay_show(overlay, true);
    for (int i = 1; i <= 5; i++) {
        if (i == 3)
            overlay_clear(overlay);
        const struct pixel_rect rect = {20, 10, i < 4 ? 31 : 41, 21};
        cairo_t *canvas = (i == 5 ? overlay_begin_blurred : overlay_begin)(overlay, rect);
        cairo_set_source_rgb(canvas, i / 5.0, 0, 0);
        cairo_rectangle(canvas, 10, 0, rect.width, rect.height);
        cairo_fill(canvas);
        overlay_end(overlay);
        const struct photo photo =
            lookout_photo(lookout, &(struct view_frame){.content = VIEW_SHOW_OVERLAYS});
        assert_int_equal(photo_at(&photo, 26, 20).red, 0);
        assert_int_equal(photo_at(&photo, 34, 20).red, 51 * i);
        assert_int_equal(photo_at(&photo, 19 + rect.width, 30).red, 51 * i);
        assert_int_equal(photo_at(&photo, 20 + rect.width, 30).red, 0);
        free(photo.pixels);
    }
    overlay_show(overlay, false);
}

static void test_the_other_quality_levels_draw_the_scene(void **state)
{
    (void)state;
    for (enum view_quality quality = VIEW_QUALITY_LOW; quality <= VIEW_QUALITY_HIGH; quality += 2) {
        struct lookout *lookout = lookout_open(200, 150, quality);
        const struct navaid *buoy = harbor_find_buoy(lookout->harbor, 24);
        const struct view_frame frame =
            lookout_frame(lookout, vec2_advance(buoy->position, 90, 60), 270, 270);
        assert_int_equal(view_quality(lookout->view), quality);
        assert_true(lookout_most(lookout, &frame, buoy->position, 1, 2, rgb_redness) > 80);
        assert_true(lookout_most(lookout, &frame, vec2_advance(buoy->position, 0, 20), 0, 0, rgb_redness) <
                    -20);
        assert_true(lookout_most(lookout, &frame, buoy->position, 25, 0, rgb_brightness) > 130);
        lookout_close(&(void *){lookout});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_picture_depends_only_on_its_frame),
        cmocka_unit_test(test_sidelights_show_a_vessels_aspect),
        cmocka_unit_test(test_lights_and_shapes_show_a_vessels_status),
        cmocka_unit_test(test_the_sun_is_in_its_place),
        cmocka_unit_test(test_the_tide_covers_the_foreshore),
        cmocka_unit_test(test_a_guide_is_drawn_on_the_water),
        cmocka_unit_test(test_what_moves_through_the_water_leaves_a_wake),
        cmocka_unit_test(test_a_vessel_close_by_is_reflected),
        cmocka_unit_test(test_a_users_model_is_drawn_in_its_own_color),
        cmocka_unit_test(test_a_bad_model_is_named_and_stood_in_for),
        cmocka_unit_test(test_an_overlay_is_shown_pixel_for_pixel),
        cmocka_unit_test(test_an_overlay_shows_its_last_painting),
    };
    const struct CMUnitTest levels[] = {cmocka_unit_test(test_the_other_quality_levels_draw_the_scene)};
    const int failures = cmocka_run_group_tests(tests, lookout_open_small, lookout_close);
    return failures + cmocka_run_group_tests(levels, NULL, NULL);
}
