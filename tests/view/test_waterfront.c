/* What imported harbors have and King's Bay lacks: bridges, towns and landmarks of a given height. */
#include <stdlib.h>

#include "lookout.h"
#include "ood/base/memory.h"

static struct vec2 off(double east_yd, double north_yd)
{
    return vec2_add(at_sea, (struct vec2){east_yd, north_yd});
}

static bool is_sky(const struct lookout *lookout, const struct view_frame *frame, struct vec2 place,
                   double height_yd)
{
    return lookout_most(lookout, frame, place, height_yd, 0, rgb_brightness) > 165;
}

static void test_spans_and_landmarks_stand_at_their_heights(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct vec2 high[] = {off(-100, 400), off(0, 400), off(0, 410), off(-100, 410)};
    struct vec2 low[] = {off(0, 400), off(0, 410), off(200, 410), off(200, 400)};
    struct ring rings[] = {{high, 4}, {low, 4}};
    struct bridge spans[] = {{{&rings[0], 1, {high[0], high[2]}}, 150},
                             {{&rings[1], 1, {low[0], low[2]}}, 60}};
    support_write("post.model", "fixed\ncolour 202020\nbox 0 0 0 1 1 10\n");
    struct fixture post = {.model = "post", .position = off(-150, 400), .height_ft = 120};
    struct harbor harbor = *lookout->harbor;
    harbor.terrain.land_count = 0;
    harbor.terrain.bridges = spans;
    harbor.terrain.bridge_count = 2;
    harbor.fixtures = &post;
    harbor.fixture_count = 1;
    struct view_world world = lookout->world;
    world.harbor = &harbor;
    world.conditions.weather.cloud = 0;
    view_set_world(lookout->view, &world);

    const struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
    assert_true(is_sky(lookout, &frame, off(-50, 400), 47));
    assert_false(is_sky(lookout, &frame, off(-50, 400), 52));
    assert_false(is_sky(lookout, &frame, off(10, 400), 52)); /* The lower span rises to meet it */
    assert_true(is_sky(lookout, &frame, off(180, 400), 52));
    assert_false(is_sky(lookout, &frame, post.position, 38));
    assert_true(is_sky(lookout, &frame, post.position, 43));
    view_set_world(lookout->view, &lookout->world);
}

static struct harbor open_sea(const struct lookout *lookout)
{
    struct harbor harbor = *lookout->harbor;
    harbor.terrain.land_count = harbor.fixture_count = 0;
    return harbor;
}

static void show(const struct lookout *lookout, const struct harbor *harbor)
{
    struct view_world world = lookout->world;
    world.harbor = harbor;
    world.conditions.weather.cloud = 0;
    view_set_world(lookout->view, &world);
}

/* Counts the separate things that a level row of the picture crosses, 600 yd ahead. */
static int count_along(const struct lookout *lookout, const struct harbor *harbor, double height_yd)
{
    const struct harbor bare = open_sea(lookout);
    const struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
    show(lookout, &bare);
    const struct photo without = lookout_photo(lookout, &frame);
    show(lookout, harbor);
    const struct photo with = lookout_photo(lookout, &frame);
    const struct vec2 left = lookout_find(lookout, off(-280, 600), height_yd),
                      right = lookout_find(lookout, off(280, 600), height_yd);
    int count = 0;
    bool was_inside = false;
    for (int x = (int)left.x; x < right.x; x++) {
        const bool inside = photo_compare(&with, &without, (struct vec2){x, left.y}, 0).most > 20;
        count += inside && !was_inside;
        was_inside = inside;
    }
    free(with.pixels);
    free(without.pixels);
    view_set_world(lookout->view, &lookout->world);
    return count;
}

static void test_a_long_bridge_has_piers_but_an_opening_has_none(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct vec2 corners[] = {off(-500, 600), off(500, 600), off(500, 612), off(-500, 612)};
    struct bridge span = {.polygon = {&(struct ring){corners, 4}, 1, {corners[0], corners[2]}},
                          .clearance_ft = 120};
    struct harbor harbor = open_sea(lookout);
    harbor.terrain.bridges = &span;
    harbor.terrain.bridge_count = 1;
    assert_in_range(count_along(lookout, &harbor, 22), 5, 14);
    assert_int_equal(count_along(lookout, &harbor, 55), 0);

    harbor.scenery.bridges = &(struct bridge_look){off(0, 606), BRIDGE_SUSPENSION, 0x101010};
    harbor.scenery.bridge_count = 1;
    assert_int_equal(count_along(lookout, &harbor, 22), 0);
    assert_true(count_along(lookout, &harbor, 55) >= 2);
}

static void test_a_building_has_its_height_and_lit_windows(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct building tower = {.position = off(0, 600),
                             .size_yd = {80, 30},
                             .height_ft = 300,
                             .color = 0x806050,
                             .roof_color = COLOR_NOT_GIVEN};
    struct harbor harbor = open_sea(lookout);
    harbor.scenery.buildings = &tower;
    harbor.scenery.building_count = 1;
    assert_int_equal(count_along(lookout, &harbor, 100), 1);
    assert_int_equal(count_along(lookout, &harbor, 112), 0);
    struct view_frame night = lookout_frame(lookout, at_sea, 0, 0);
    night.time_s = NIGHT_S;
    show(lookout, &harbor);
    assert_true(lookout_most(lookout, &night, tower.position, 50, 12, rgb_brightness) > 100);
    tower.style = BUILDING_FORT;
    show(lookout, &harbor);
    assert_true(lookout_most(lookout, &night, tower.position, 50, 12, rgb_brightness) < 60);
    view_set_world(lookout->view, &lookout->world);
}

static void test_a_landmark_shows_over_a_building_but_not_through_it(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct building shed = {.position = off(0, 900),
                            .size_yd = {300, 30},
                            .height_ft = 100,
                            .color = 0x808080,
                            .roof_color = COLOR_NOT_GIVEN};
    support_write("red.model", "fixed\ncolour ff0000\nbox 0 0 0 2 2 10\n");
    struct fixture mark = {.model = "red", .position = off(0, 1800)};
    struct harbor harbor = open_sea(lookout);
    harbor.scenery.buildings = &shed;
    harbor.fixtures = &mark;
    harbor.scenery.building_count = harbor.fixture_count = 1;
    const struct view_frame frame = lookout_frame(lookout, at_sea, 0, 0);
    for (int tall = 0; tall < 2; tall++) {
        mark.height_ft = tall ? 240 : 170;
        show(lookout, &harbor);
        assert_int_equal(lookout_most(lookout, &frame, mark.position, 65, 12, rgb_redness) > 30, tall);
    }
    view_set_world(lookout->view, &lookout->world);
}

static void test_a_long_wall_that_passes_near_the_eye_is_solid_to_its_top(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct building shed = {.position = off(40, 0),
                            .size_yd = {20, 1600},
                            .height_ft = 40,
                            .style = BUILDING_TANK,
                            .color = 0xff0000,
                            .roof_color = COLOR_NOT_GIVEN};
    struct harbor harbor = open_sea(lookout);
    harbor.scenery.buildings = &shed;
    harbor.scenery.building_count = 1;
    show(lookout, &harbor);
    const struct view_frame frame = lookout_frame(lookout, at_sea, 0, 60);
    const double top_yd = 17.3; /* With the quay that a building is taken to stand on */
    const int low = lookout_most(lookout, &frame, off(30, 17), top_yd - 5, 0, rgb_redness);
    assert_true(low > 60);
    assert_true(lookout_most(lookout, &frame, off(30, 17), top_yd - 0.2, 0, rgb_redness) > 0.9 * low);
    assert_true(lookout_most(lookout, &frame, off(30, 17), top_yd + 1.2, 0, rgb_redness) < 10);
    view_set_world(lookout->view, &lookout->world);
}

static void test_a_near_pile_is_as_wide_as_it_should_be(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct pile pile = {.position = off(25, 0)};
    struct harbor harbor = open_sea(lookout);
    harbor.scenery.piles = &pile;
    harbor.scenery.pile_count = 1;
    show(lookout, &harbor);
    const struct view_frame frame = lookout_frame(lookout, at_sea, 0, 90);
    assert_true(lookout_most(lookout, &frame, off(25, 0.18), 5, 0, rgb_redness) > 0);
    assert_true(lookout_most(lookout, &frame, off(25, 0.4), 5, 0, rgb_redness) < 0);
    view_set_world(lookout->view, &lookout->world);
}

static void test_a_town_has_a_skyline_and_lights(void **state)
{
    const struct lookout *lookout = lookout_of(state);
    struct harbor harbor = *lookout->harbor;
    struct land *lands = memory_new(harbor.terrain.land_count, sizeof *lands);
    for (size_t i = 0; i < harbor.terrain.land_count; i++) {
        lands[i] = harbor.terrain.lands[i];
        lands[i].kind = LAND_PAVED;
    }
    harbor.terrain.lands = lands;
    struct view_world world = lookout->world;
    world.harbor = &harbor;
    world.conditions.weather.cloud = 0;
    view_set_world(lookout->view, &world);

    const struct vec2 eye = {8300, 3000}, street = {7000, 3000};
    struct view_frame frame = lookout_frame(lookout, eye, 270, 270);
    frame.binoculars = true;
    assert_true(lookout_most(lookout, &frame, street, 14, 5, rgb_darkness) > 130);
    frame.time_s = NIGHT_S;
    assert_true(lookout_most(lookout, &frame, street, 14, 60, rgb_brightness) > 90);
    view_set_world(lookout->view, &lookout->world);
    free(lands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_spans_and_landmarks_stand_at_their_heights),
        cmocka_unit_test(test_a_long_bridge_has_piers_but_an_opening_has_none),
        cmocka_unit_test(test_a_building_has_its_height_and_lit_windows),
        cmocka_unit_test(test_a_landmark_shows_over_a_building_but_not_through_it),
        cmocka_unit_test(test_a_long_wall_that_passes_near_the_eye_is_solid_to_its_top),
        cmocka_unit_test(test_a_near_pile_is_as_wide_as_it_should_be),
        cmocka_unit_test(test_a_town_has_a_skyline_and_lights),
    };
    return cmocka_run_group_tests(tests, lookout_open_small, lookout_close);
}
