/* ood validate: the shipped harbors, the 1995 files' known errors, and planted faults. */
#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "support/program.h"

/* Copies King's Bay to the folder "h", and runs a command in it. */
static void plant(const char *command)
{
    program_output("rm -rf h; cp -r '%s' h && cd h && %s", path_resource("data/harbors/kings-bay").text,
                   command);
}

static const json_t *findings_of(const char *arguments, int status)
{
    const struct finished finished =
        program_expect(program_run("ood validate %s --json", arguments), status, __FILE__, __LINE__);
    return json_object_get(program_parse_json(finished.out), "findings");
}

/* As "check: subject;" for each. */
static const char *faults_in(const json_t *findings)
{
    static char text[4096];
    text[0] = '\0';
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);
        if (!json_is_true(json_object_get(finding, "ok")))
            text_append(text, sizeof text, "%s: %s;", json_text_at(finding, "check"),
                        json_text_at(finding, "subject"));
    }
    return text;
}

static void the_shipped_harbors_pass(void **state)
{
    (void)state;
    struct name_list harbors = path_list(path_resource("data/harbors").text, "");
    assert_true(harbors.count >= 3);
    for (size_t i = 0; i < harbors.count; i++)
        assert_string_equal(faults_in(findings_of(harbors.names[i], 0)), "");
    name_list_free(&harbors);
    assert_contains(program_output("ood validate kings-bay"), "47.3 yd, at most 20");
}

static void the_1995_errors_are_found(void **state)
{
    (void)state;
    const struct path folder = support_shared("kings-bay");
    if (!path_exists(folder.text))
        skip();
    assert_string_equal(faults_in(findings_of(path_format("'%s'", folder.text).text, 1)),
                        "range: range 350;buoy: buoy 49;buoy: buoy 32;buoy: buoy 34;");
}

static void the_old_bearings_are_rejected_and_solved_ones_are_within_6_yards(void **state)
{
    (void)state;
    plant("sed -i 's/,330$/,323/; s/,254$/,X/; s/,255$/,266/; s/,X$/,255/; s/,215$/,225/; s/,144$/,130/' "
          "card-inbound.csv");
    assert_string_equal(faults_in(findings_of("h", 1)),
                        "turn: turn 268 to 294 inbound;turn: turn 334 to 350 inbound;"
                        "turn: turn 004 to 351 inbound;turn: turn 351 to 332 inbound;");
    assert_contains(program_output("ood validate h --solve --cards h"), "268,2380 yd,ahead,Beacon N,331");
    assert_contains(program_output("cat h/card-inbound.csv.old"), "Beacon N,323");
    const json_t *findings = findings_of("h", 0);
    int turns = 0;
    for (size_t i = 0; i < json_array_size(findings); i++) {
        if (strcmp(json_text_at(json_array_get(findings, i), "check"), "turn") != 0)
            continue;
        assert_near(json_number_at(json_array_get(findings, i), "value"), 0.0, 6.0);
        turns++;
    }
    assert_int_equal(turns, 14);
}

static void a_card_is_solved_for_the_boat_given(void **state)
{
    (void)state;
    plant("sed -i 's/ name=.*//' buoys.map; rm card-*");
    program_output("sed 's/^yaw_from_rudder.*/yaw_from_rudder = 3.2e-7/' '%s' > slow.ini",
                   path_resource("data/boats/los-angeles.ini").text);
    assert_contains(faults_in(findings_of("kings-bay --boat slow.ini --knots 8", 1)), "turn: ");
    program_output("ood validate h --solve --boat slow.ini --knots 8 --cards h && ood validate h --boat "
                   "slow.ini --knots 8");
}

#define SQUARE(properties, file, west, south, east, north)                                                   \
    "sed -i '3a {\"properties\":{" properties                                                                \
    "},\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[[" west "," south "],[" east "," south           \
    "],[" east "," north "],[" west "," north "]]]}},' " file

static void planted_faults_are_each_found(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"sed -i 's/^332,/334,/' card-inbound.csv", "course: leg 334 inbound;"},
        {"sed -i 's/^088,/087,/' card-outbound.csv", "course: leg 087 outbound;"},
        {"sed -i 's/^3 2530 6193 2258 6372/3 2535 6200 2263 6379/' channel.dat", "centerline: segment 3;"},
        {"sed -i 's/^410 14690/510 14690/' channel.dat", "edges: segment 10;"},
        {"sed -i 's/^8417 5082 8417 5246/8417 5246 8417 5082/' channel.dat", "width: segment 0;"},
        {"sed -i 's/ 1754   4915/ 1754 4919/' buoys.map", "range: range 268;"},
        {"sed -i 's/^RANGE 66/RANGE 30/' buoys.map", "range_height: range 268;"},
        {"sed -i 's/green  1508 /green 1440 /' buoys.map", "buoy: buoy 39;"},
        {"sed -i 's/^BUOY 40 red/BUOY 40 green/' buoys.map", "buoy_side: buoy 40;"},
        {"sed -i 's/^channel_ft.*/channel_ft = 27/' harbor.ini", "depth: segment 5;"},
        {"printf '1600 9500 20\\n' > depthdata.dat", "depth: segment 6;"},
        {SQUARE("\"depth_ft\":12", "depths.geojson", "-81.4848", "30.745", "-81.4845", "30.7452"),
         "depth: segment 6;"},
        {SQUARE("\"kind\":\"pier\"", "land.geojson", "-81.49", "30.745", "-81.4845", "30.74501"),
         "land: segment 6;"},
        {"printf '4000 10000 12\\n' > depthdata.dat", "sounding: sounding at 4000 10000;"},
        {"sed -i 's/^inbound.*/inbound = 7367, 5400/' harbor.ini", "start: start inbound;"},
        {"sed -i 's/,330$/,150/' card-inbound.csv", "turning_aid: turn 268 to 294 inbound;"},
        {SQUARE("\"kind\":\"building\",\"height_ft\":200", "land.geojson", "-81.4905", "30.747", "-81.49",
                "30.756"),
         "turning_aid: turn 004 to 351 inbound;"},
        {"sed -i 's/,240$/,250/' card-outbound.csv", "turn: turn 171 to 184 outbound;"},
        {"sed -i 's/,330$/,010/' card-inbound.csv", "turn_depth: turn 268 to 294 inbound;"},
        {"rm waivers.csv", "buoy: buoy 34;"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        plant(cases[i][0]);
        assert_contains(faults_in(findings_of("h", 1)), cases[i][1]);
    }
}

static void a_waiver_needs_a_reason_and_stays_text_on_the_page(void **state)
{
    (void)state;
    plant("echo 'buoy,buoy 39' >> waivers.csv");
    assert_refused(program_run("ood validate h"), 2, "waivers.csv:3: a waiver needs");
    plant("seq -f 'buoy,buoy 34,Reason %g' 10000 >> waivers.csv");
    assert_refused(program_run("ood validate h"), 2, "waivers.csv:10002: a harbor can have at most 10000");
    plant("printf 'Check;Subject;Reason\\nBUOY;Buoy 34;<b>As charted</b>\\nrange;range 004;Old\\n' > "
          "waivers.csv");
    assert_contains(program_output("ood validate h -o page.html"), "0 faults, 1 waived, 1 warning");
    const char *page = program_output("cat page.html");
    assert_contains(page, "&lt;b&gt;As charted");
    assert_contains(page, "svg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_harbors_pass),
        cmocka_unit_test(the_1995_errors_are_found),
        cmocka_unit_test(the_old_bearings_are_rejected_and_solved_ones_are_within_6_yards),
        cmocka_unit_test(a_card_is_solved_for_the_boat_given),
        cmocka_unit_test(planted_faults_are_each_found),
        cmocka_unit_test(a_waiver_needs_a_reason_and_stays_text_on_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
