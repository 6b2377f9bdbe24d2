#include "ood/base/geometry.h"
#include "ood/base/random.h"
#include "support/support.h"

static void angles_go_the_short_way_through_north(void **state)
{
    (void)state;
    assert_near(angle_turn(350.0, 4.0), 14.0, 1e-9);
    assert_near(angle_turn(4.0, 350.0), -14.0, 1e-9);
    assert_near(angle_mix(350.0, 10.0, 0.75), 5.0, 1e-9);
    assert_near(angle_wrap(-1e-20), 0.0, 0.0);
    assert_int_equal(angle_round(359.6), 0);
}

static void right_of_a_line_is_positive_on_any_bearing(void **state)
{
    (void)state;
    assert_near(vec2_bearing((struct vec2){0.0, 0.0}, (struct vec2){5.0, 0.0}), 90.0, 1e-9);
    struct random random = random_stream(1, "lines");
    for (int i = 0; i < 200; i++) {
        const struct vec2 from = {random_between(&random, -1e4, 1e4), random_between(&random, -1e4, 1e4)};
        const double bearing_deg = random_between(&random, 0.0, 360.0);
        const struct line line = {from, vec2_advance(from, bearing_deg, 500.0)};
        const struct vec2 point =
            vec2_advance(vec2_advance(from, bearing_deg, 700.0), bearing_deg + 90.0, 30.0);
        assert_near(line_offset_of(line, point).right_yd, 30.0, 1e-6);
        assert_near(line_offset_of(line, point).along_yd, 700.0, 1e-6);
        assert_near(vec2_distance(line_nearest(line, point), line.to), 0.0, 1e-6);
    }
}

static void a_hole_is_outside_its_polygon(void **state)
{
    (void)state;
    struct vec2 outline[] = {{0, 0}, {10, 0}, {10, 10}, {0, 10}};
    struct vec2 hole[] = {{4, 4}, {6, 4}, {6, 6}, {4, 6}};
    const struct polygon polygon = {(struct ring[]){{outline, 4}, {hole, 4}}, 2, {{0, 0}, {10, 10}}};
    assert_true(polygon_contains(&polygon, (struct vec2){2, 5}));
    assert_false(polygon_contains(&polygon, (struct vec2){5, 5}));
    assert_false(polygon_contains(&polygon, (struct vec2){11, 5}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(angles_go_the_short_way_through_north),
        cmocka_unit_test(right_of_a_line_is_positive_on_any_bearing),
        cmocka_unit_test(a_hole_is_outside_its_polygon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
