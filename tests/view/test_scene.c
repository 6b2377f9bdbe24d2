/* The boat, other vessels, the sky, the coast and the layers over them, read from pixels. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lookout.h"
#include "ood/base/document.h"
#include "ood/base/memory.h"
#include "ood/base/units.h"
#include "ood/view/overlay.h"

#define NIGHT_S (13 * 3600.0)

static const struct vec2 at_sea = {14000, 5000};

static struct difference compare_frames(const struct lookout *lookout, const struct view_frame *first,
                                        const struct view_frame *second, struct vec2 place, double height_yd,
                                        int reach)
{
    const struct photo a = lookout_photo(lookout, first), b = lookout_photo(lookout, second);
    const struct difference difference =
        photo_compare(&a, &b, lookout_find(lookout, place, height_yd), reach);
    free(a.pixels);
    free(b.pixels);
    return difference;
}

static int most_at(const struct lookout *lookout, const struct view_frame *frame, struct vec2 place,
                   double height_yd, int reach, int (*measure)(struct rgb))
{
    const struct photo photo = lookout_photo(lookout, frame);
    const int most = photo_most(&photo, lookout_find(lookout, place, height_yd), reach, measure);
    free(photo.pixels);
    return most;
}

static void test_a_picture_depends_only_on_its_frame(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    const struct view_frame frame = lookout_frame(lookout, (struct vec2){5700, 5060}, 268, 268);
    const struct view_frame other = {
        .time_s = NIGHT_S, .binoculars = true, .head = {.pitch_deg = 50, .roll_deg = 70}};
    const struct photo before = lookout_photo(lookout, &frame);
    free(lookout_photo(lookout, &other).pixels);
    const struct photo after = lookout_photo(lookout, &frame);
    assert_memory_equal(before.pixels, after.pixels, (size_t)3 * 646 * 486);
    free(before.pixels);
    free(after.pixels);
}

static void test_the_rudders_seven_positions_differ(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    static const double angles_deg[] = {-30, -15, -10, 0, 10, 15, 30};
    struct view_frame frame = lookout_frame(lookout, at_sea, 0, 180);
    frame.head.right_ft = 3;
    const struct vec2 rudder = vec2_advance(frame.motion.position, 180, 55);
    double last_x = INFINITY;
    for (size_t i = 0; i < COUNT_OF(angles_deg); i++) {
        struct view_frame empty = frame;
        empty.boat_hidden = true;
        frame.motion.rudder_deg = angles_deg[i];
        const struct photo with = lookout_photo(lookout, &frame), without = lookout_photo(lookout, &empty);
        const struct vec2 top = lookout_find(lookout, rudder, 3);
        double sum = 0, moment = 0;
        for (int x = -14; x <= 14; x++) {
            const double weight =
                photo_compare(&with, &without, (struct vec2){top.x + x, top.y}, 0).most > 25;
            sum += weight;
            moment += weight * x;
        }
        /* Facing aft, starboard is to the left. */
        assert_true(sum > 0 && moment / sum < last_x - 0.4);
        last_x = moment / sum;
        free(with.pixels);
        free(without.pixels);
    }
}

static void test_the_periscopes_hide_what_is_astern_until_he_leans(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    const struct navaid *buoy = harbor_find_buoy(lookout->harbor, 24);
    struct view_frame frame = lookout_frame(lookout, vec2_advance(buoy->position, 270, 400), 275, 90);
    assert_true(most_at(lookout, &frame, buoy->position, 2, 4, rgb_redness) < 15);
    frame.head.right_ft = 2;
    assert_true(most_at(lookout, &frame, buoy->position, 2, 4, rgb_redness) > 60);
}

static void test_the_wake_lies_where_she_has_been(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct trail trail = {0};
    struct view_frame frame = {.motion = motion_steady(at_sea, 0, 12), .time_s = 60};
    struct vec2 passed = at_sea;
    for (int second = 0; second <= 60; second++) {
        frame.motion.heading_deg = 1.5 * second;
        frame.motion.position =
            vec2_advance(frame.motion.position, frame.motion.heading_deg, 12 * YARDS_PER_SECOND_PER_KNOT);
        trail_add(&trail, second, &frame.motion);
        passed = second == 22 ? frame.motion.position : passed;
    }
    const struct view_camera above = {passed, 900, 0, -90};
    frame.camera = &above;
    struct view_frame with_wake = frame;
    with_wake.trail = &trail;
    assert_true(compare_frames(lookout, &frame, &with_wake, passed, 0, 8).most > 50);
    assert_int_equal(
        compare_frames(lookout, &frame, &with_wake, vec2_advance(frame.motion.position, 270, 260), 0, 8).most,
        0);
}

static void test_the_bow_wave_grows_with_speed(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct view_frame stopped = lookout_frame(lookout, at_sea, 0, 0);
    stopped.head.pitch_deg = -15;
    double last = 0;
    for (int knots = 4; knots <= 20; knots += 8) {
        struct view_frame frame = stopped;
        frame.motion.ahead_ft_s = knots * FEET_PER_SECOND_PER_KNOT;
        const double sum = compare_frames(lookout, &stopped, &frame, vec2_advance(at_sea, 0, 25), 0, 200).sum;
        assert_true(sum > 1.2 * last + 1000);
        last = sum;
    }
}

static void test_sidelights_show_a_vessels_aspect(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    static const char *const models[] = {"sailboat", "yacht",   "inflatable", "fishing-boat", "tug",
                                         "ferry",    "frigate", "merchant",   "submarine"};
    static const double headings_deg[] = {240, 120,
                                          0}; /* Showing her port bow, her starboard bow and her stern */
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        struct view_vessel vessels[3];
        for (int j = 0; j < 3; j++)
            vessels[j] = (struct view_vessel){models[i], vec2_advance(at_sea, 20 * (j - 1), 900),
                                              headings_deg[j] + 20 * (j - 1), 8};
        struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
        frame.time_s = NIGHT_S;
        frame.vessels = vessels;
        frame.vessel_count = 3;
        const struct photo photo = lookout_photo(lookout, &frame);
        for (int j = 0; j < 3; j++) {
            const struct vec2 pixel = lookout_find(lookout, vessels[j].position, 0);
            assert_int_equal(photo_most(&photo, pixel, 55, rgb_redness) > 60, j == 0);
            assert_int_equal(photo_most(&photo, pixel, 55, rgb_greenness) > 50, j == 1);
            assert_true(photo_most(&photo, pixel, 55, rgb_brightness) > 130);
        }
        free(photo.pixels);
    }
}

/* At the winter solstice the noon sun stands 90° less the latitude and the Earth's tilt above the south. Noon
 * at 81.43° W is then 17:24 UTC, the equation of time being two minutes. */
static void test_the_sun_is_in_its_place(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct conditions noon = lookout->world.conditions;
    noon.start_utc_s = 1797873840; /* 21 December 2026 */
    noon.cloud = 0;
    view_set_conditions(lookout->view, &noon);
    const double height_deg = 90 - 30.71 - 23.44;
    const struct view_camera camera = {at_sea, 10, 180, height_deg};
    const struct photo photo =
        lookout_photo(lookout, &(struct view_frame){.camera = &camera, .binoculars = true});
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
    assert_true(most_at(lookout, &frame, foreshore, 0, 0, rgb_redness) > 0);
    frame.tide_ft = 7;
    assert_true(most_at(lookout, &frame, foreshore, 0, 0, rgb_redness) < -20);
}

static void test_a_guide_is_drawn_on_the_water(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    const struct vec2 points[] = {vec2_advance(at_sea, 10, 60), vec2_advance(at_sea, 10, 2000),
                                  vec2_advance(at_sea, -10, 400)};
    const struct view_guide guides[] = {{points, 2, 1, 0xff0000, 1}, {&points[2], 1, 10, 0x00ff00, 1}};
    struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
    frame.guides = guides;
    frame.guide_count = 2;
    assert_true(most_at(lookout, &frame, vec2_advance(at_sea, 10, 900), 0, 1, rgb_redness) > 100);
    assert_true(most_at(lookout, &frame, points[2], 0, 1, rgb_greenness) > 100);
}

static struct view_frame showing(const struct lookout *lookout, struct view_vessel *out_vessel,
                                 const char *model)
{
    struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
    *out_vessel = (struct view_vessel){model, vec2_advance(at_sea, 0, 150), 0, 0};
    frame.vessels = out_vessel;
    frame.vessel_count = 1;
    return frame;
}

static void test_what_moves_through_the_water_leaves_a_wake(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct view_vessel stopped, moving;
    const struct view_frame calm = showing(lookout, &stopped, "tug"),
                            churned = showing(lookout, &moving, "tug");
    moving.speed_kn = 10;
    assert_true(compare_frames(lookout, &calm, &churned, vec2_advance(moving.position, 180, 35), 0, 4).most >
                60);

    const struct navaid *buoy = harbor_find_buoy(lookout->harbor, 24);
    const struct view_frame slack = lookout_frame(lookout, vec2_advance(buoy->position, 180, 70), 0, 0);
    struct view_frame ebb = slack;
    ebb.current_set_deg = 90;
    ebb.current_drift_kn = 3;
    assert_true(compare_frames(lookout, &slack, &ebb, vec2_advance(buoy->position, 90, 6), 0, 4).most > 40);
    assert_int_equal(compare_frames(lookout, &slack, &ebb, vec2_advance(buoy->position, 270, 6), 0, 4).most,
                     0);
    assert_true(most_at(lookout, &ebb, vec2_advance(buoy->position, 90, 1.2), 4.7, 2, rgb_redness) > 60);
}

static void test_a_users_model_is_drawn_in_its_own_colour(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    support_write("Barge.mtl", "newmtl red\nKd 1 0 0\n");
    support_write("Barge.obj",
                  "mtllib Barge.mtl\nusemtl red\nv -5 0 0\nv 5 0 0\nv 5 6 0\nv -5 6 0\nf 1 2 3 4\n");
    struct view_vessel vessel;
    const struct view_frame frame = showing(lookout, &vessel, "barge");
    assert_true(most_at(lookout, &frame, vessel.position, 3, 0, rgb_redness) > 100);
}

static void test_a_bad_model_is_named_and_stood_in_for(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    support_write("wreck.model", "colour ff0000\nboks 0 0 0 1 1 1\n");
    struct view_vessel wreck, yacht;
    const struct view_frame bad = showing(lookout, &wreck, "wreck"), good = showing(lookout, &yacht, "yacht");
    const struct path errors = support_scratch("errors.txt");
    const int saved = dup(STDERR_FILENO), file = open(errors.text, O_WRONLY | O_CREAT, 0600);
    dup2(file, STDERR_FILENO);
    const struct difference difference = compare_frames(lookout, &bad, &good, wreck.position, 0, 40);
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

static void test_the_other_quality_levels_draw_the_scene(void **state)
{
    (void)state;
    for (enum view_quality quality = VIEW_QUALITY_LOW; quality <= VIEW_QUALITY_HIGH; quality += 2) {
        struct lookout *lookout = lookout_open(200, 150, quality);
        const struct navaid *buoy = harbor_find_buoy(lookout->harbor, 24);
        const struct view_frame frame =
            lookout_frame(lookout, vec2_advance(buoy->position, 90, 60), 270, 270);
        assert_int_equal(view_quality(lookout->view), quality);
        assert_true(most_at(lookout, &frame, buoy->position, 1, 2, rgb_redness) > 80);
        assert_true(most_at(lookout, &frame, vec2_advance(buoy->position, 0, 20), 0, 0, rgb_redness) < -20);
        assert_true(most_at(lookout, &frame, buoy->position, 25, 0, rgb_brightness) > 130);
        lookout_close(&(void *){lookout});
    }
}

static int open_view(void **state)
{
    *state = lookout_open(646, 486, VIEW_QUALITY_MEDIUM);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_picture_depends_only_on_its_frame),
        cmocka_unit_test(test_the_rudders_seven_positions_differ),
        cmocka_unit_test(test_the_periscopes_hide_what_is_astern_until_he_leans),
        cmocka_unit_test(test_the_wake_lies_where_she_has_been),
        cmocka_unit_test(test_the_bow_wave_grows_with_speed),
        cmocka_unit_test(test_sidelights_show_a_vessels_aspect),
        cmocka_unit_test(test_the_sun_is_in_its_place),
        cmocka_unit_test(test_the_tide_covers_the_foreshore),
        cmocka_unit_test(test_a_guide_is_drawn_on_the_water),
        cmocka_unit_test(test_what_moves_through_the_water_leaves_a_wake),
        cmocka_unit_test(test_a_users_model_is_drawn_in_its_own_colour),
        cmocka_unit_test(test_a_bad_model_is_named_and_stood_in_for),
        cmocka_unit_test(test_an_overlay_is_shown_pixel_for_pixel),
    };
    const struct CMUnitTest levels[] = {cmocka_unit_test(test_the_other_quality_levels_draw_the_scene)};
    const int failures = cmocka_run_group_tests(tests, open_view, lookout_close);
    return failures + cmocka_run_group_tests(levels, NULL, NULL);
}
