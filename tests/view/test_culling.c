/* What spares a software renderer its work: the skyline, and triangles with short edges. */
#include <glib.h>
#include <stdlib.h>

#include "draw/skyline.h"
#include "ood/base/geometry.h"
#include "ood/base/random.h"
#include "shape/triangulation.h"
#include "support/support.h"

enum {
    WALLS = 40,
    POINTS = 4000,
    CORNERS = 60,
};

struct wall {
    struct line foot;
    double height_m;
};

static struct camera camera_at(double height_m, double bearing_deg, double pitch_deg)
{
    return (struct camera){
        .eye = transform_turned(transform_at(vec3_of(0, 0, height_m), bearing_deg), 0, pitch_deg, 0),
        .half_height = 0.414,
        .magnification = 1,
        .width = 1280,
        .height = 720};
}

static void add_wall(struct skyline *skyline, struct wall wall)
{
    skyline_add_wall(skyline, skyline_sight(skyline, vec3_raised(wall.foot.from, wall.height_m)),
                     skyline_sight(skyline, vec3_raised(wall.foot.to, wall.height_m)));
}

static bool hides(const struct skyline *skyline, struct vec3 point)
{
    return skyline_hides(skyline, (const struct sighting[]){skyline_sight(skyline, point)}, 1);
}

/* Follows the sight line, on the curved Earth. */
static bool is_behind(const struct camera *camera, struct wall wall, struct vec3 point)
{
    const struct vec2 along = vec2_sub(wall.foot.to, wall.foot.from), sight = vec3_level(point);
    const double part = vec2_cross(wall.foot.from, along) / vec2_cross(sight, along),
                 across = vec2_cross(wall.foot.from, sight) / vec2_cross(sight, along);
    return part > 0 && part < 1 && across >= 0 && across <= 1 &&
           camera_toward_eye(camera, point, 1 - part).z < wall.height_m;
}

static struct vec2 place_ahead(struct random *random, double bearing_deg, double farthest_m)
{
    return vec2_scale(vec2_from_bearing(bearing_deg + random_between(random, -33, 33)),
                      random_between(random, 100, farthest_m));
}

static void test_the_skyline_hides_most_of_what_is_behind_a_wall_and_nothing_else(void **state)
{
    (void)state;
    struct random random = random_stream(1, "skyline");
    int behind_count = 0, hidden_count = 0;
    for (int bearing_deg = 0; bearing_deg < 360; bearing_deg += 45) {
        const struct camera camera =
            camera_at(random_between(&random, 5, 50), bearing_deg, random_between(&random, -15, 15));
        g_autofree struct skyline *skyline = skyline_new(&camera);
        struct wall walls[WALLS];
        for (int i = 0; i < WALLS; i++) {
            const struct vec2 from = place_ahead(&random, bearing_deg, 4000);
            walls[i] = (struct wall){{from, vec2_advance(from, random_between(&random, 0, 360), 150)},
                                     random_between(&random, 5, 80)};
            add_wall(skyline, walls[i]);
        }
        for (int i = 0; i < POINTS; i++) {
            const struct vec3 point =
                vec3_raised(place_ahead(&random, bearing_deg, 15000), random_between(&random, 0, 150));
            bool behind = false;
            for (int j = 0; j < WALLS; j++)
                behind |= is_behind(&camera, walls[j], point);
            assert_true(behind || !hides(skyline, point));
            behind_count += behind;
            hidden_count += hides(skyline, point);
        }
    }
    assert_true(behind_count > POINTS);
    assert_true(hidden_count > 0.75 * behind_count);
}

static void test_a_range_mark_shows_through_a_gap_of_one_pixel(void **state)
{
    (void)state;
    const struct camera camera = camera_at(10, 0, 0);
    for (int step = 0; step < 40; step++) {
        const double x = 0.3 * step;
        g_autofree struct skyline *skyline = skyline_new(&camera);
        add_wall(skyline, (struct wall){{{-200, 1000}, {x - 0.5, 1000}}, 30});
        add_wall(skyline, (struct wall){{{x + 0.5, 1000}, {200, 1000}}, 30});
        assert_false(hides(skyline, vec3_of(2 * x, 2000, 20)));
        assert_true(hides(skyline, vec3_of(2 * x + 30, 2000, 20)));
    }
}

static void test_an_eye_that_looks_straight_down_has_no_skyline(void **state)
{
    (void)state;
    const struct camera camera = camera_at(500, 0, -90);
    assert_null(skyline_new(&camera));
    assert_false(skyline_hides_box(NULL, (struct box){{0, 0}, {10, 10}}, 0));
}

/* Adds a ragged ring, and returns the area that it encloses counterclockwise. */
static double add_ring(struct mesh *mesh, struct random *random, double radius_m, double sense)
{
    const size_t first = mesh->vertex_count;
    for (int i = 0; i < CORNERS; i++)
        mesh_add(mesh, (struct vertex){
                           .position = vec3_raised(vec2_scale(vec2_from_bearing(-sense * 360 * i / CORNERS),
                                                              radius_m * random_between(random, 0.7, 1)),
                                                   0)});
    double area = 0;
    for (size_t i = 0; i < CORNERS; i++)
        area += vec3_cross(mesh_point(mesh, first + i), mesh_point(mesh, first + (i + 1) % CORNERS)).z / 2;
    return area;
}

static double angle_facing(const struct mesh *mesh, size_t edge)
{
    const size_t next = mesh_next_edge(edge);
    const struct vec3 apex = mesh_point(mesh, mesh->indices[mesh_next_edge(next)]);
    return acos(vec3_dot(vec3_unit(vec3_sub(mesh_point(mesh, mesh->indices[edge]), apex)),
                         vec3_unit(vec3_sub(mesh_point(mesh, mesh->indices[next]), apex))));
}

static void test_an_island_with_a_lake_is_filled_with_delaunay_triangles(void **state)
{
    (void)state;
    struct random random = random_stream(1, "island");
    for (int trial = 0; trial < 20; trial++) {
        struct mesh mesh = {0};
        double area = add_ring(&mesh, &random, 1000, 1);
        area += add_ring(&mesh, &random, 300, -1);
        mesh_fill(&mesh, (const size_t[]){CORNERS, 2 * (size_t)CORNERS}, 2);
        assert_int_equal(mesh.vertex_count, 2 * CORNERS);
        g_autofree size_t *twins = mesh_find_twins(&mesh);
        int shore_edges = 0;
        for (size_t edge = 0; edge < mesh.index_count; edge++) {
            area -= vec3_cross(mesh_point(&mesh, mesh.indices[edge]),
                               mesh_point(&mesh, mesh.indices[mesh_next_edge(edge)]))
                        .z /
                    2;
            shore_edges += twins[edge] == MESH_NO_TWIN;
            assert_true(twins[edge] == MESH_NO_TWIN ||
                        angle_facing(&mesh, edge) + angle_facing(&mesh, twins[edge]) < M_PI + 1e-6);
        }
        assert_int_equal(shore_edges, 2 * CORNERS);
        assert_true(fabs(area) < 1);
        mesh_free(&mesh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_skyline_hides_most_of_what_is_behind_a_wall_and_nothing_else),
        cmocka_unit_test(test_a_range_mark_shows_through_a_gap_of_one_pixel),
        cmocka_unit_test(test_an_eye_that_looks_straight_down_has_no_skyline),
        cmocka_unit_test(test_an_island_with_a_lake_is_filled_with_delaunay_triangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
