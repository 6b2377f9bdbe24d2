/* Hills, the curve of the Earth, and the lights of the shore, measured in the pictures that are drawn. */
#include <glib.h>

#include "lookout.h"
#include "ood/base/memory.h"
#include "ood/base/units.h"
#include "ood/harbor/grid.h"
#include "ood/harbor/heights.h"
#include "support/program.h"

#define SKYLINE_TOLERANCE_DEG 0.3
#define EYE_YD 8.0

/* Its own figure, so that the picture is not checked against itself: the Earth's radius with refraction. */
#define SPHERE_M (6371000.0 * 7 / 6)

static int open_wide(void **state)
{
    struct lookout *lookout = *state = lookout_open(800, 450, VIEW_QUALITY_MEDIUM);
    lookout->world.conditions.weather.cloud = 0;
    return 0;
}

static int open_fine(void **state)
{
    *state = lookout_open(640, 360, VIEW_QUALITY_HIGH);
    return 0;
}

/* It is too wide for occlusion culling, as a headset's view can be. */
static int open_panorama(void **state)
{
    struct lookout *lookout = *state = lookout_open(2000, 300, VIEW_QUALITY_MEDIUM);
    lookout->world.conditions.weather.cloud = 0;
    return 0;
}

static void show(struct lookout *lookout, const struct harbor *harbor)
{
    lookout->world.harbor = harbor;
    view_set_world(lookout->view, &lookout->world);
}

static struct photo photo_from(const struct lookout *lookout, struct vec2 eye, double bearing_deg,
                               double time_s)
{
    const struct view_camera camera = {eye, EYE_YD, bearing_deg, 0};
    return lookout_photo(
        lookout, &(struct view_frame){.clock_shift_s = time_s, .camera = &camera, .boat_hidden = true});
}

static double focal_px(const struct photo *photo)
{
    return photo->size.height / 2.0 / tan(angle_to_rad(view_field_deg(false) / 2));
}

static double azimuth_deg(const struct photo *photo, int x)
{
    return angle_to_deg(atan((x + 0.5 - photo->size.width / 2.0) / focal_px(photo)));
}

/* The elevation of the highest pixel in a column that the hills change, or 0 if they change none. */
static double skyline_deg(const struct photo *hilly, const struct photo *flat, int x)
{
    int y = 0;
    while (y < hilly->size.height / 2 &&
           photo_compare(hilly, flat, (struct vec2){x + 0.5, y + 0.5}, 0).most < 3)
        y++;
    return angle_to_deg(
        atan((hilly->size.height / 2.0 - y) / focal_px(hilly) * cos(angle_to_rad(azimuth_deg(hilly, x)))));
}

static double elevation_deg(double height_m, double range_m)
{
    return angle_to_deg(atan((height_m - EYE_YD * METERS_PER_YARD) / range_m - range_m / (2 * SPHERE_M)));
}

static struct harbor *harbor_with(const char *aids, const char *heights, const char *land)
{
    AUTO(harbor_files) files = {0};
    files.documents[HARBOR_FILE_CHANNEL] = document_from_text("channel.dat", "CHANNEL_BOUNDARIES 0\n");
    files.documents[HARBOR_FILE_NAVAIDS] = document_from_text("buoys.map", aids);
    if (heights)
        files.documents[HARBOR_FILE_HEIGHTS] = document_from_text("heights.dat", heights);
    if (land) {
        files.documents[HARBOR_FILE_SETTINGS] =
            document_from_text("harbor.ini", "[origin]\nlat = 30.7\nlon = -81.5\n");
        files.documents[HARBOR_FILE_LAND] = document_from_text("land.geojson", land);
    }
    struct harbor *harbor;
    struct why why;
    assert_ok(harbor_parse(&files, "Test", &harbor, &why), &why);
    return harbor;
}

/* A low hill 2,000 yd to the north, and a mountain 15 miles off to the right of it. */
static double two_hills_ft(struct vec2 place)
{
    const struct vec2 mountain = vec2_advance((struct vec2){0, 0}, 25, 15 * YARDS_PER_NAUTICAL_MILE);
    return fmax(400 - 0.5 * vec2_distance(place, (struct vec2){-300, 2000}),
                3000 - 0.6 * vec2_distance(place, mountain));
}

/* The text of heights.dat. */
static char *two_hills(void)
{
    const struct grid grids[] = {grid_make(&(struct grid){{-1600, 800}, 25, 105, 105, NULL}, 0),
                                 grid_make(&(struct grid){{-2000, 0}, 100, 220, 350, NULL}, 0)};
    for (const struct grid *grid = grids; grid < grids + 2; grid++)
        for (size_t i = 0; i < grid->columns * grid->rows; i++)
            grid->values[i] =
                (float)fmax(two_hills_ft(grid_point(grid, i % grid->columns, i / grid->columns)), -10);
    char *text = heights_write(grids, 2, "Test");
    free(grids[0].values);
    free(grids[1].values);
    return text;
}

static void a_near_hill_and_a_far_mountain_have_their_true_skyline(void **state)
{
    struct lookout *lookout = *state;
    g_autofree char *heights = two_hills();
    struct harbor *hills = harbor_with("", heights, NULL), *sea = harbor_with("", NULL, NULL);
    const struct vec2 eye = {0, 0};
    show(lookout, hills);
    const struct photo hilly = photo_from(lookout, eye, 0, 0);
    show(lookout, sea);
    const struct photo flat = photo_from(lookout, eye, 0, 0);
    for (int x = 0; x < hilly.size.width; x += 3) {
        double true_deg = 0;
        for (int yards = 1000; yards < 35000; yards += 20)
            true_deg = fmax(true_deg,
                            elevation_deg(METERS_PER_FOOT *
                                              two_hills_ft(vec2_advance(eye, azimuth_deg(&hilly, x), yards)),
                                          yards * METERS_PER_YARD));
        assert_near(skyline_deg(&hilly, &flat, x), true_deg, SKYLINE_TOLERANCE_DEG);
    }
    free(hilly.pixels);
    free(flat.pixels);
    show(lookout, lookout->harbor);
    harbor_free(hills);
    harbor_free(sea);
}

static void a_crest_fades_into_the_sky(void **state)
{
    struct lookout *lookout = *state;
    g_autofree char *heights = two_hills();
    struct harbor *hills = harbor_with("", heights, NULL), *sea = harbor_with("", NULL, NULL);
    show(lookout, sea);
    const struct photo flat = photo_from(lookout, (struct vec2){0, 0}, 0, 0);
    show(lookout, hills);
    const struct photo hilly = photo_from(lookout, (struct vec2){0, 0}, 0, 0);
    const int left = (int)lookout_find(lookout, (struct vec2){-800, 2000}, 0).x,
              right = (int)lookout_find(lookout, (struct vec2){200, 2000}, 0).x;
    int faded = 0;
    for (int x = left; x < right; x++) {
        struct vec2 top = {x + 0.5, 0.5};
        while (photo_compare(&hilly, &flat, top, 0).most < 3 && top.y < hilly.size.height / 2.0)
            top.y++;
        faded += photo_compare(&hilly, &flat, top, 0).most <
                 0.6 * photo_compare(&hilly, &flat, (struct vec2){top.x, top.y + 2}, 0).most;
    }
    assert_true(faded > (right - left) / 4);
    free(hilly.pixels);
    free(flat.pixels);
    show(lookout, lookout->harbor);
    harbor_free(hills);
    harbor_free(sea);
}

#define SQUARE_OF(kind, west, south, east, north)                                                            \
    "{\"type\":\"Feature\",\"properties\":{\"kind\":\"" kind                                                 \
    "\"},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[[" west "," south "],[" east "," south         \
    "],[" east "," north "],[" west "," north "],[" west "," south "]]]}}"

static int rgb_blueness(struct rgb color)
{
    return color.blue - color.green;
}

/* The pavement is cut out of the land under it, and is the higher of the two. */
static void no_water_shows_around_a_pavement_inland(void **state)
{
    struct lookout *lookout = *state;
    g_autofree char *heights = two_hills();
    struct harbor *harbor =
        harbor_with("", heights,
                    "{\"type\":\"FeatureCollection\",\"features\":[" SQUARE_OF(
                        "land", "-81.56", "30.62", "-81.44",
                        "30.69") "," SQUARE_OF("paved", "-81.505", "30.65", "-81.495", "30.66") "]}");
    const struct vec2 edge = projection_to_yards(&harbor->projection, (struct lat_lon){30.65, -81.5});
    show(lookout, harbor);
    for (int yards = 100; yards <= 3200; yards *= 2) {
        const struct view_camera camera = {vec2_advance(edge, 180, yards), 0.3 * yards, 0, -17};
        const struct photo photo =
            lookout_photo(lookout, &(struct view_frame){.camera = &camera, .boat_hidden = true});
        const struct vec2 middle = lookout_find(lookout, edge, 3);
        assert_true(photo_most(&photo, middle, 30, rgb_blueness) < 0);
        free(photo.pixels);
    }
    show(lookout, lookout->harbor);
    harbor_free(harbor);
}

enum {
    TILE_SIDE = 1201 /* Of N37W123.hgt, whose rows run south and whose numbers are big-endian meters */
};

static double tile_m(const uint8_t *tile, struct lat_lon place)
{
    const double x = (place.lon_deg + 123) * (TILE_SIDE - 1), y = (38 - place.lat_deg) * (TILE_SIDE - 1);
    double sum = 0;
    for (int corner = 0; corner < 4 && x >= 0 && y >= 0 && x < TILE_SIDE - 1 && y < TILE_SIDE - 1; corner++) {
        const int column = (int)x + corner % 2, row = (int)y + corner / 2;
        const uint8_t *bytes = &tile[2 * ((size_t)row * TILE_SIDE + (size_t)column)];
        sum += (int16_t)(bytes[0] << 8 | bytes[1]) * (1 - fabs(x - column)) * (1 - fabs(y - row));
    }
    return sum;
}

/* Along a great circle, out to a range. */
static double tile_skyline_deg(const uint8_t *tile, struct lat_lon eye, double bearing_deg, int miles)
{
    const double lat = angle_to_rad(eye.lat_deg), bearing = angle_to_rad(bearing_deg);
    double highest_deg = 0;
    for (int range_m = 200; range_m < miles * METERS_PER_NAUTICAL_MILE; range_m += 25) {
        const double arc = range_m / 6371000.0,
                     sine = sin(lat) * cos(arc) + cos(lat) * sin(arc) * cos(bearing);
        const double east = atan2(sin(bearing) * sin(arc) * cos(lat), cos(arc) - sin(lat) * sine);
        const struct lat_lon place = {angle_to_deg(asin(sine)), eye.lon_deg + angle_to_deg(east)};
        highest_deg = fmax(highest_deg, elevation_deg(tile_m(tile, place), range_m));
    }
    return highest_deg;
}

static void san_francisco_bay_s_skyline_is_the_raster_s(void **state)
{
    enum {
        PLACES = 3,
        BEARINGS = 5
    };
    static const struct lat_lon places[PLACES] = {
        {37.6300, -122.3080}, {37.6040, -122.2830}, {37.6600, -122.3650}};
    struct lookout *lookout = *state;
    const struct path samples = support_shared("samples"),
                      raster = support_shared("samples/elevation/N37W123.hgt");
    if (program_run("test -x \"$BUILD/ood-import\"").status != 0)
        skip();
    program_output("S='%s'; ood-import \"$S/enc/US5CA16M\" --route \"$S/routes/south-san-francisco-bay.csv\" "
                   "--elevation '%s' -o bay",
                   samples.text, raster.text);
    g_autofree char *tile = NULL;
    assert_true(g_file_get_contents(raster.text, &tile, NULL, NULL));
    struct harbor *harbor;
    struct why why;
    assert_ok(harbor_load(support_scratch("bay").text, &harbor, &why), &why);
    /* The raster has no towers, trees or bridges to compare them with. */
    struct harbor bare = {.projection = harbor->projection, .terrain.heights = harbor->terrain.heights};
    struct photo photos[2][PLACES * BEARINGS];
    for (int flat = 0; flat < 2; flat++) {
        bare.terrain.heights.count *= !flat;
        show(lookout, &bare);
        for (int i = 0; i < PLACES * BEARINGS; i++)
            photos[flat][i] =
                photo_from(lookout, projection_to_yards(&harbor->projection, places[i / BEARINGS]),
                           360.0 * (i % BEARINGS) / BEARINGS, 0);
    }
    double worst_deg = 0, sum_deg = 0, highest_deg = 0, count = 0;
    for (int i = 0; i < PLACES * BEARINGS; i++) {
        const struct photo *hilly = &photos[0][i];
        for (int x = 0; x < hilly->size.width; x += 4, count++) {
            /* Hills beyond 15 miles may be drawn, and need not be. */
            const double bearing_deg = 360.0 * (i % BEARINGS) / BEARINGS + azimuth_deg(hilly, x);
            const double seen_deg = skyline_deg(hilly, &photos[1][i], x);
            const double error_deg = fmax(
                fmax(tile_skyline_deg((uint8_t *)tile, places[i / BEARINGS], bearing_deg, 15) - seen_deg,
                     seen_deg - tile_skyline_deg((uint8_t *)tile, places[i / BEARINGS], bearing_deg, 25)),
                0);
            worst_deg = fmax(worst_deg, error_deg);
            highest_deg = fmax(highest_deg, seen_deg);
            sum_deg += error_deg;
        }
        free(hilly->pixels);
        free(photos[1][i].pixels);
    }
    print_message("The skyline reaches %.1f degrees. Its error is %.3f at worst, and %.3f on average.\n",
                  highest_deg, worst_deg, sum_deg / count);
    assert_true(highest_deg > 2);
    assert_near(worst_deg, 0, SKYLINE_TOLERANCE_DEG);
    show(lookout, lookout->harbor);
    harbor_free(harbor);
}

/* The light is 30 ft high and 25 miles strong, and the eye 27 ft. By Bowditch's table it rises at 12.5 miles.
 */
static void a_light_rises_at_its_range_and_shows_its_sector(void **state)
{
    struct lookout *lookout = *state;
    struct harbor *harbor =
        harbor_with("LIGHTHOUSE 10 0 0 light=\"F R 25M 300-0; F G 25M 0-60\"", NULL, NULL);
    const struct vec2 light = {0, 0};
    show(lookout, harbor);
    static const struct {
        double bearing_deg, miles;
        bool red, green;
    } sights[] = {
        {359, 11.5, true, false}, {1, 11.5, false, true}, {359, 13, false, false}, {90, 3, false, false}};
    for (size_t i = 0; i < COUNT_OF(sights); i++) {
        const struct vec2 eye =
            vec2_advance(light, sights[i].bearing_deg, -sights[i].miles * YARDS_PER_NAUTICAL_MILE);
        struct view_frame frame = lookout_frame(lookout, eye, sights[i].bearing_deg, sights[i].bearing_deg);
        frame.clock_shift_s = NIGHT_S;
        frame.boat_hidden = true;
        assert_int_equal(lookout_most(lookout, &frame, light, 10, 4, rgb_redness) > 40, sights[i].red);
        assert_int_equal(lookout_most(lookout, &frame, light, 10, 4, rgb_greenness) > 40, sights[i].green);
    }
    show(lookout, lookout->harbor);
    harbor_free(harbor);
}

/* From half a yard up, the sea hides 13 m of a ship that is 9 miles off. From 25 yd it hides nothing. */
static void a_far_ship_is_hull_down(void **state)
{
    struct lookout *lookout = *state;
    const double miles = 9;
    struct ship ship = ship_of_model("container-ship");
    ship.motion = motion_steady(vec2_advance(at_sea, 90, miles * YARDS_PER_NAUTICAL_MILE), 0, 0);
    double shown[2];
    for (int aloft = 0; aloft < 2; aloft++) {
        const struct view_camera camera = {at_sea, aloft ? 25 : 0.5, 90, 0};
        const struct view_frame empty = {.camera = &camera, .binoculars = true, .boat_hidden = true};
        struct view_frame frame = empty;
        frame.vessels = &ship;
        frame.vessel_count = 1;
        shown[aloft] = lookout_compare(lookout, &frame, &empty, ship.motion.position, 10, 100).sum;
    }
    assert_true(shown[0] > 0.1 * shown[1] && shown[0] < 0.75 * shown[1]);
}

static int count_lights(const struct photo *photo, int top, int bottom, int least)
{
    int count = 0;
    for (int y = top; y < bottom; y++)
        for (int x = 0; x < photo->size.width; x++)
            count += photo_at(photo, x, y).red > least && photo_at(photo, x - 1, y).red <= least;
    return count;
}

static void a_town_s_lights_climb_its_hill_and_shine_on_the_water(void **state)
{
    struct lookout *lookout = *state;
    g_autofree char *heights = two_hills();
    int above[2], below[2];
    for (int town = 0; town < 2; town++) {
        g_autofree char *land =
            g_strdup_printf("{\"type\":\"FeatureCollection\",\"features\":[{\"type\":\"Feature\","
                            "\"properties\":{\"kind\":\"%s\"},\"geometry\":{\"type\":\"Polygon\","
                            "\"coordinates\":[[[-81.515,30.708],[-81.49,30.708],[-81.49,30.725],[-81.515,30."
                            "725],[-81.515,30.708]]]}}]}",
                            town ? "paved" : "land");
        struct harbor *harbor = harbor_with("", heights, land);
        show(lookout, harbor);
        const struct photo photo = photo_from(lookout, (struct vec2){0, 0}, 0, NIGHT_S);
        const int middle = photo.size.height / 2;
        above[town] = count_lights(&photo, middle - 25, middle - 8, 110);
        below[town] = count_lights(&photo, middle + 6, middle + 20, 45);
        free(photo.pixels);
        show(lookout, lookout->harbor);
        harbor_free(harbor);
    }
    assert_true(above[1] > above[0] + 30 && below[1] > below[0] + 30);
}

/* Multisampling once shaded slivers of far land as if they were near. */
static void fog_hides_all_the_far_land_at_high_quality(void **state)
{
    struct lookout *lookout = *state;
    struct weather fog = lookout->world.conditions.weather;
    fog.visibility_yd = 300;
    view_set_weather(lookout->view, &fog);
    const struct photo photo = photo_from(lookout, (struct vec2){3778, 5594}, 243, 0);
    for (int y = 176; y <= 182; y++)
        for (int x = 0; x < photo.size.width; x++)
            assert_near(photo_at(&photo, x, y).green, photo_at(&photo, x, 176).green, 4);
    free(photo.pixels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_near_hill_and_a_far_mountain_have_their_true_skyline),
        cmocka_unit_test(a_crest_fades_into_the_sky),
        cmocka_unit_test(no_water_shows_around_a_pavement_inland),
        cmocka_unit_test(a_light_rises_at_its_range_and_shows_its_sector),
        cmocka_unit_test(a_far_ship_is_hull_down),
        cmocka_unit_test(a_town_s_lights_climb_its_hill_and_shine_on_the_water),
        cmocka_unit_test(san_francisco_bay_s_skyline_is_the_raster_s),
    };
    const struct CMUnitTest fine_tests[] = {cmocka_unit_test(fog_hides_all_the_far_land_at_high_quality)};
    const struct CMUnitTest panorama_tests[] = {cmocka_unit_test(a_crest_fades_into_the_sky)};
    int failed = cmocka_run_group_tests(tests, open_wide, lookout_close);
    failed += cmocka_run_group_tests(panorama_tests, open_panorama, lookout_close);
    return failed + cmocka_run_group_tests(fine_tests, open_fine, lookout_close);
}
