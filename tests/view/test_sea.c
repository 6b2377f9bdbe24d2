/* The waves and wakes, read from pixels. */
#include <stdlib.h>

#include "lookout.h"
#include "ood/base/text.h"
#include "ood/base/units.h"
#include "ood/world/seaway.h"

static const struct vec2 offshore = {30000, 5000};

static int open_tiny(void **state)
{
    *state = lookout_open(480, 300, VIEW_QUALITY_MEDIUM);
    return 0;
}

static const struct lookout *in_wind(void **state, double from_deg, double speed_kn)
{
    const struct lookout *lookout = *state;
    view_set_weather(lookout->view, &(struct weather){CLEAR_VISIBILITY_YD, 0, 0, {from_deg, speed_kn}});
    return lookout;
}

static double water_m(const struct wave_field *waves, struct vec2 place, double time_s)
{
    const struct wave_instant instant = wave_field_at(waves, place, time_s);
    return wave_surface_at(&instant, place, 30).height_m;
}

/* By how much the sight line to the water at `boat` clears every wave on the way, as a height at the boat. */
static double clearance_m(const struct wave_field *waves, const struct view_camera *eye, struct vec2 boat,
                          double time_s)
{
    const double eye_m = eye->height_yd * METERS_PER_YARD, boat_m = water_m(waves, boat, time_s);
    double least_m = INFINITY;
    for (int step = 4; step < 40; step++) {
        const double part = step / 40.0;
        const double crest_m = water_m(waves, vec2_mix(eye->position, boat, part), time_s);
        least_m = fmin(least_m, boat_m - eye_m - (crest_m - eye_m) / part);
    }
    return least_m;
}

/* The field says when she is in a trough and when on a crest, and the picture must agree. */
static void check_troughs(const struct lookout *lookout, struct view_frame without,
                          const struct view_camera *eye, double range_yd)
{
    struct wave_field *waves = NULL;
    wave_field_update(&waves, &lookout->harbor->terrain, (struct flow){90, 35});
    struct ship boat = {.motion = motion_steady(vec2_advance(offshore, 90, range_yd), 0, 0)};
    text_copy(boat.model, sizeof boat.model, "inflatable");
    int hidden = 0, shown = 0;
    for (int second = 0; second < 600 && (hidden < 2 || shown < 2); second += 3) {
        const double clear_m = clearance_m(waves, eye, boat.motion.position, second);
        if (clear_m < -3.5 ? hidden == 2 : clear_m < 0 || shown == 2)
            continue;
        without.time_s = second;
        struct view_frame with = without;
        with.vessels = &boat;
        with.vessel_count = 1;
        const double height_yd = water_m(waves, boat.motion.position, second) / METERS_PER_YARD;
        const struct difference seen =
            lookout_compare(lookout, &with, &without, boat.motion.position, height_yd, 20);
        if (clear_m < 0) {
            assert_int_equal(seen.most, 0);
            hidden++;
        } else {
            assert_in_range(seen.most, 40, 255);
            assert_near(seen.middle.y, lookout_find(lookout, boat.motion.position, height_yd + 0.6).y, 2);
            shown++;
        }
    }
    assert_int_equal(hidden + shown, 4);
    wave_field_free(waves);
}

static void test_a_trough_hides_a_small_boat_and_a_crest_shows_her(void **state)
{
    const struct lookout *lookout = in_wind(state, 90, 35);
    const struct view_camera low = {offshore, 6, 90, 0},
                             bridge = {offshore, lookout->world.hull.eye_height_ft / 3, 90, 0};
    check_troughs(lookout, (struct view_frame){.camera = &low, .boat_hidden = true}, &low, 200);
    check_troughs(lookout, lookout_frame(lookout, offshore, 90, 90), &bridge, 350);
}

static void test_the_eye_rolls_as_the_export_says(void **state)
{
    struct lookout *lookout = *state;
    lookout->world.conditions.boat_motion = true;
    view_set_world(lookout->view, &lookout->world);
    in_wind(state, 90, 35);
    struct wave_field *waves = NULL;
    wave_field_update(&waves, &lookout->harbor->terrain, (struct flow){90, 35});
    struct view_frame frame = lookout_frame(lookout, offshore, 0, 0);
    double most_deg = 0;
    for (int second = 0; second < 9; second += 3) {
        frame.time_s = second;
        free(lookout_photo(lookout, &frame).pixels);
        const struct vec2 left = lookout_find(lookout, vec2_advance(offshore, -10, 9000), 0),
                          right = lookout_find(lookout, vec2_advance(offshore, 10, 9000), 0);
        const double roll_deg = seaway_motion_at(waves, &lookout->world.hull, &frame.motion, second).roll_deg;
        assert_near(angle_to_deg(atan2(left.y - right.y, right.x - left.x)), roll_deg, 0.05);
        most_deg = fmax(most_deg, fabs(roll_deg));
    }
    assert_true(most_deg > 2);
    wave_field_free(waves);
}

/* The part of the water that is white, looking down on several places. */
static double foam_part(const struct lookout *lookout)
{
    const int places = 8;
    double white = 0;
    for (int place = 0; place < places; place++) {
        const struct view_camera eye = {vec2_advance(offshore, 30, 170 * place), 35, 0, -35};
        const struct photo photo =
            lookout_photo(lookout, &(struct view_frame){.camera = &eye, .boat_hidden = true});
        for (int y = 0; y < photo.size.height; y++)
            for (int x = 0; x < photo.size.width; x++)
                white += photo_at(&photo, x, y).red > 160;
        free(photo.pixels);
    }
    return white / (places * lookout->size.width * lookout->size.height);
}

/* Monahan and O'Muircheartaigh (1980) found a cover of 3.84e-6 times the wind in m/s to the power 3.41. */
static void test_whitecaps_cover_about_as_much_as_they_do_at_sea(void **state)
{
    for (int knots = 25; knots <= 40; knots += 15) {
        const double expected = 3.84e-6 * pow(knots * METERS_PER_SECOND_PER_KNOT, 3.41);
        assert_near(log2(foam_part(in_wind(state, 90, knots)) / expected), 0, 1);
    }
    assert_near(foam_part(in_wind(state, 90, 5)), 0, 0.001);
}

static void test_a_wake_spreads_to_kelvins_angle_and_no_farther(void **state)
{
    const struct lookout *lookout = in_wind(state, 0, 0);
    const struct view_camera eye = {vec2_advance(offshore, 180, 330), 130, 0, -35};
    const struct view_frame stopped = {.camera = &eye, .motion = motion_steady(offshore, 0, 0)};
    struct trail trail = {0};
    const struct view_frame fast = {
        .camera = &eye, .motion = motion_steady(offshore, 0, 12), .trail = &trail};
    trail_add(&trail, 0, &fast.motion, 0);
    const struct photo without = lookout_photo(lookout, &stopped), with = lookout_photo(lookout, &fast);
    const struct vec2 bow = vec2_advance(offshore, 0, lookout->world.hull.length_ft / FEET_PER_YARD / 2);
    for (int side = -1; side <= 1; side += 2) {
        const struct vec2 cusp = lookout_find(lookout, vec2_advance(bow, 180 + side * 19.5, 190), 0),
                          outside = lookout_find(lookout, vec2_advance(bow, 180 + side * 36, 190), 0);
        assert_in_range(photo_compare(&with, &without, cusp, 14).most, 15, 255);
        assert_int_equal(photo_compare(&with, &without, outside, 8).most, 0);
    }
    free(with.pixels);
    free(without.pixels);
}

static void test_the_bow_wave_climbs_over_a_submarines_bow(void **state)
{
    const struct lookout *lookout = in_wind(state, 0, 0);
    const struct vec2 foredeck = vec2_advance(offshore, 0, 47);
    const struct view_camera eye = {vec2_advance(foredeck, 180, 6), 40, 0, -80};
    struct view_frame frame = {.camera = &eye, .motion = motion_steady(offshore, 0, 4)};
    const struct view_frame slow = frame;
    frame.motion = motion_steady(offshore, 0, 16);
    const struct view_frame stopped = {.camera = &eye, .motion = motion_steady(offshore, 0, 0)};
    assert_in_range(lookout_compare(lookout, &slow, &stopped, foredeck, 2, 3).most, 0, 20);
    assert_in_range(lookout_compare(lookout, &frame, &stopped, foredeck, 2, 3).most, 45, 255);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_trough_hides_a_small_boat_and_a_crest_shows_her),
        cmocka_unit_test(test_whitecaps_cover_about_as_much_as_they_do_at_sea),
        cmocka_unit_test(test_a_wake_spreads_to_kelvins_angle_and_no_farther),
        cmocka_unit_test(test_the_bow_wave_climbs_over_a_submarines_bow),
        cmocka_unit_test(test_the_eye_rolls_as_the_export_says),
    };
    return cmocka_run_group_tests(tests, open_tiny, lookout_close);
}
