/* Tides and currents against NOAA's predictions. */
#include <stdlib.h>
#include <time.h>

#include "ood/base/text.h"
#include "ood/harbor/tide.h"
#include "ood/harbor/tide_tables.h"
#include "support/support.h"

static const struct vec2 feb1102 = {5778.0, 4992.0};

static double utc(int year, int month, int day, int hour, int minute)
{
    struct tm date = {
        .tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day, .tm_hour = hour, .tm_min = minute};
    return (double)timegm(&date);
}

static struct tides tides_of(const struct harbor *harbor, double utc_s)
{
    struct why why;
    struct document constants;
    struct tides tides;
    assert_ok(tides_resolve(harbor, utc_s, 7200.0, &constants, &why), &why);
    assert_ok(tides_parse(&constants, &tides, &why), &why);
    document_free(&constants);
    return tides;
}

static struct tides kings_bay_tides(void)
{
    struct why why;
    struct harbor *harbor;
    assert_ok(harbor_load(path_resource("data/harbors/kings-bay").text, &harbor, &why), &why);
    const struct tides tides = tides_of(harbor, utc(2026, 1, 1, 0, 0));
    harbor_free(harbor);
    return tides;
}

static void check_station(const char *id, double high_utc_s, double high_ft, double low_utc_s, double low_ft)
{
    struct harbor harbor = {0};
    text_copy(harbor.tide_station, sizeof harbor.tide_station, id);
    struct tides tides = tides_of(&harbor, high_utc_s);
    assert_near(tides_height_ft(&tides, high_utc_s), high_ft, 0.05);
    assert_near(tides_height_ft(&tides, low_utc_s), low_ft, 0.05);
    assert_near(tides_next(&tides, TIDE_HIGH_WATER, feb1102, high_utc_s - 9000.0), high_utc_s, 180.0);
    assert_near(tides_next(&tides, TIDE_LOW_WATER, feb1102, low_utc_s - 9000.0), low_utc_s, 180.0);
    assert_true(isnan(tides_next(&tides, TIDE_MAXIMUM_EBB, feb1102, low_utc_s)));
    tides_free(&tides);
}

static void heights_match_noaa(void **state)
{
    (void)state;
    check_station("9447130", utc(2019, 8, 30, 11, 39), 11.110, utc(2019, 8, 30, 18, 23), -2.062);
    check_station("9449880", utc(2026, 7, 15, 2, 52), 8.43, utc(2026, 7, 15, 19, 2), -2.92);
    check_station("8679511", utc(2026, 1, 1, 11, 48), 7.74, utc(2026, 1, 1, 4, 57), -0.52);
}

static void check_strongest(const struct tides *tides, double found_s, double about_s)
{
    const double found_kn = vec2_length(tides_current_kn(tides, feb1102, found_s));
    assert_near(found_s - about_s, 0.0, 3600.0);
    for (int minute = -120; minute <= 120; minute++)
        assert_true(vec2_length(tides_current_kn(tides, feb1102, about_s + 60.0 * minute)) <= found_kn);
}

static void the_entrance_runs_at_three_knots(void **state)
{
    (void)state;
    struct tides tides = kings_bay_tides();
    const double ebb_s = utc(2026, 1, 1, 2, 13);
    const double flood_s = utc(2026, 1, 1, 9, 9);
    const struct vec2 still = {0.0, 0.0};
    assert_near(vec2_length(tides_current_kn(&tides, feb1102, ebb_s)), 2.91, 0.02);
    assert_near(vec2_bearing(still, tides_current_kn(&tides, feb1102, ebb_s)), 92.0, 0.1);
    assert_near(vec2_length(tides_current_kn(&tides, feb1102, flood_s)), 3.03, 0.02);
    assert_near(vec2_bearing(still, tides_current_kn(&tides, feb1102, flood_s)), 272.0, 0.1);
    check_strongest(&tides, tides_next(&tides, TIDE_MAXIMUM_EBB, feb1102, ebb_s - 7000.0), ebb_s);
    check_strongest(&tides, tides_next(&tides, TIDE_MAXIMUM_FLOOD, feb1102, ebb_s), flood_s);
    const double slack_s = tides_next(&tides, TIDE_SLACK, feb1102, ebb_s);
    assert_true(slack_s > ebb_s && slack_s < flood_s);
    assert_near(vec2_length(tides_current_kn(&tides, feb1102, slack_s)), 0.0, 0.02);
    assert_near(tides_height_ft(&tides, utc(2026, 1, 1, 11, 48)), 7.74, 0.02);
    tides_free(&tides);
}

static void the_current_follows_the_channel_smoothly(void **state)
{
    (void)state;
    struct tides tides = kings_bay_tides();
    const double flood_s = utc(2026, 1, 1, 9, 9);
    struct vec2 before = tides_current_kn(&tides, tides.axis[0], flood_s);
    for (size_t i = 1; i < tides.axis_count; i++) {
        const struct line reach = {tides.axis[i - 1], tides.axis[i]};
        for (int step = 0; step <= 100; step++) {
            const struct vec2 now =
                tides_current_kn(&tides, vec2_mix(reach.from, reach.to, step / 100.0), flood_s);
            assert_true(vec2_distance(now, before) < 0.1);
            assert_near(angle_turn(line_bearing(reach), vec2_bearing((struct vec2){0}, now)), 0.0, 30.0);
            before = now;
        }
    }
    tides_free(&tides);
}

static void the_nearest_station_is_found(void **state)
{
    (void)state;
    const struct projection seattle = {47.6, -122.35, 121600.0, 82200.0};
    struct tide_station station;
    struct why why;
    assert_ok(tide_tables_nearest(&seattle, (struct vec2){0}, &station, &why), &why);
    assert_string_equal(station.id, "9447130");
}

static void what_cannot_be_predicted_is_refused(void **state)
{
    (void)state;
    struct harbor harbor = {.tide_station = "1234"};
    struct document constants;
    struct why why;
    assert_int_equal(tides_resolve(&harbor, 0.0, 0.0, &constants, &why), STATUS_BAD_INPUT);
    assert_contains(why.text, "no harmonic tide station 1234");
    assert_int_equal(tides_resolve(&harbor, utc(2500, 1, 1, 0, 0), 0.0, &constants, &why), STATUS_BAD_INPUT);
    assert_contains(why.text, "not 2500");
    setenv("OOD_TIDE_TABLES", support_scratch("none").text, 1);
    assert_int_equal(tides_resolve(&harbor, 0.0, 0.0, &constants, &why), STATUS_FAILED);
    assert_contains(why.text, "install the package xtide-data");
    harbor.tide_station[0] = '\0';
    struct tides still = tides_of(&harbor, 0.0);
    unsetenv("OOD_TIDE_TABLES");
    assert_near(tides_height_ft(&still, 1e9), 0.0, 0.0);
    assert_true(isnan(tides_next(&still, TIDE_HIGH_WATER, feb1102, 1e9)));
    tides_free(&still);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_match_noaa),
        cmocka_unit_test(the_entrance_runs_at_three_knots),
        cmocka_unit_test(the_current_follows_the_channel_smoothly),
        cmocka_unit_test(the_nearest_station_is_found),
        cmocka_unit_test(what_cannot_be_predicted_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
