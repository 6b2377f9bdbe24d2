/* Headless runs, as a researcher's script sees them. */
#include <string.h>

#include "ood/base/memory.h"
#include "support/program.h"

static void the_autopilot_takes_her_in_and_out_cleanly(void **state)
{
    (void)state;
    static const char *const passages[] = {"", "run kings-bay-outbound"};
    for (size_t i = 0; i < COUNT_OF(passages); i++) {
        const json_t *score = program_json("ood %s --headless --autopilot --json", passages[i]);
        assert_string_equal(json_text_at(score, "outcome"), "completed");
        assert_near(json_number_at(score, "time_s"), 2100.0, 100.0);
        assert_near(json_number_at(score, "groundings"), 0.0, 0.0);
        assert_near(json_number_at(score, "collisions"), 0.0, 0.0);
        assert_near(json_number_at(score, "off_track_pct"), 0.0, 0.0);
        assert_near(json_number_at(score, "out_of_channel_pct"), 0.0, 0.0);
        const json_t *segments = json_object_get(score, "segments");
        assert_int_equal(json_array_size(segments), 11);
        assert_near(json_number_at(json_array_get(segments, 0), "segment"), i == 0 ? 0.0 : 10.0, 0.0);

        const char *from_file = program_output("ood export --scores '%s'", json_text_at(score, "run_file"));
        static const char *const measures[] = {"time_s", "mean_yd", "sd_yd", "rms_yd"};
        for (size_t m = 0; m < COUNT_OF(measures); m++)
            assert_near(csv_number(from_file, 0, measures[m]), json_number_at(score, measures[m]), 0.006);
    }
}

static void two_runs_give_the_same_track(void **state)
{
    (void)state;
    program_output(
        "mkdir a b && ood --headless --autopilot --log a/r.ood && ood --headless --autopilot --log b/r.ood");
    const char *track = program_output("ood export --track a/r.ood");
    assert_true(csv_rows(track) > 2000);
    assert_true(strcmp(track, program_output("ood export --track b/r.ood")) == 0);
}

static void a_script_conns_and_the_export_shows_it(void **state)
{
    (void)state;
    support_write("turn.txt",
                  "# Out of order on purpose\n20 binoculars\n1 Helm, bridge: right standard rudder.\n"
                  "5 steer 400\n6 what a day\n");
    const struct finished run = program_run("ood open-water --headless --orders turn.txt --until 30 --look "
                                            "090,-5 --start '100,0;200;0;12' --log turn.ood");
    assert_refused(run, 0, "turn.txt:5: ");
    assert_contains(run.out, "stopped after 0:30");
    const char *track = program_output("ood export --track turn.ood");
    assert_int_equal(csv_rows(track), 31);
    assert_near(csv_number(track, 0, "x_yd"), 100.0, 0.0);
    assert_near(csv_number(track, 3, "rudder_deg"), 0.0, 0.0);
    assert_near(csv_number(track, 5, "rudder_deg"), 8.0, 0.0);
    assert_near(csv_number(track, 30, "heading_deg") + csv_number(track, 30, "head_yaw_deg"), 90.0, 0.02);
    assert_near(csv_number(track, 30, "head_pitch_deg"), -5.0, 0.0);
    assert_string_equal(csv_cell(track, 19, "view"), "bridge");
    assert_string_equal(csv_cell(track, 20, "view"), "binoculars");
    assert_int_equal(csv_rows(program_output("ood export --track --rate 10 turn.ood")), 301);
    const char *events = program_output("ood export --events turn.ood");
    assert_contains(events, "1.00,repeat_back,helm,\"Right standard rudder, bridge, helm, aye.\"");
    assert_contains(events, "5.00,illegal_heading,helm,\"Illegal heading, sir.\"");
    assert_contains(events, "6.00,say_again,helm,\"Say again, sir.\"");
}

static void a_script_reads_the_same_from_a_spreadsheet(void **state)
{
    (void)state;
    static const char *const forms[] = {
        "1.5 helm bridge left full rudder\n9 steer 300\n",
        "\xEF\xBB\xBFTurn trial\r\nseconds,order\r\n1.5,\"Helm, bridge, left full rudder\"\r\n9,STEER 300",
        "Time;Order\n1,5;helm, bridge, left full rudder;\n\n0:09\tsteer 300  # home\n",
        "Trial of the chart\nOrder;Why;Time\nhelm, bridge, left full rudder;to swing;1,5\nsteer 300;;9\n",
    };
    const char *expected = NULL;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        support_write("form.csv", forms[i]);
        const char *track = program_output(
            "rm -f form.ood; ood open-water --headless --orders form.csv --until 0:30 --log form.ood "
            "> /dev/null && ood export --track form.ood");
        expected = expected ? expected : track;
        assert_string_equal(track, expected);
    }
    assert_near(csv_number(expected, 6, "rudder_deg"), -10.0, 0.0);
}

static void a_clip_in_a_script_goes_through_the_recognizer(void **state)
{
    (void)state;
    support_write("spoken/orders.txt", "2 @left full.wav\n");
    program_output("flite -voice rms -t 'helm bridge left full rudder' -o 'spoken/left full.wav'");
    const json_t *score = program_json(
        "ood open-water --headless --orders spoken/orders.txt --until 15 --log spoken.ood --json");
    assert_near(json_number_at(score, "recognized_pct"), 100.0, 0.0);
    assert_near(csv_number(program_output("ood export --track spoken.ood"), -1, "rudder_deg"), -30.0, 0.0);
}

static void with_no_orders_she_grounds_once_and_waits(void **state)
{
    (void)state;
    const json_t *score = program_json("ood --headless --until 1500 --json --log aground.ood");
    assert_string_equal(json_text_at(score, "outcome"), "stopped");
    assert_near(json_number_at(score, "groundings"), 1.0, 0.0);
    assert_true(json_number_at(score, "out_of_channel_pct") > 0.0);
    assert_contains(program_output("ood export --events aground.ood"), "we are aground");
    assert_near(csv_number(program_output("ood export --track aground.ood"), -1, "speed_kn"), 0.0, 0.0);
}

static void trials_count_up_and_runs_are_listed(void **state)
{
    (void)state;
    for (int trial = 1; trial <= 2; trial++)
        assert_near(
            json_number_at(program_json("ood practice --headless --until 1 --trainee Cadet --json"), "trial"),
            trial, 0.0);
    const char *list = program_output("ood list");
    assert_contains(list, "Cadet, trial 2");
    assert_contains(list, "kings-bay-outbound");
}

static void progress_through_the_course_is_listed(void **state)
{
    (void)state;
    assert_contains(
        program_output("ood first-orders --headless --autopilot --trainee Ensign --log elsewhere.ood"),
        "Passed.");
    assert_contains(program_output("ood ranges --headless --trainee Ensign"),
                    "Not passed:\n  Your track error was 37.6 yd");
    assert_contains(
        program_output("ood ranges --headless --autopilot --trainee Ensign --set start.right_yd=0"),
        "Passed.");
    const json_t *course = json_object_get(program_json("ood list --trainee Ensign --json"), "course");
    assert_string_equal(json_text_at(course, "next"), "ranges");
    assert_contains(program_output("ood list --trainee Ensign"), "not passed, 1 try; next");
    assert_contains(program_output("ood list --trainee Ensign"), "passed by the autopilot, 1 try");
    assert_string_equal(
        json_text_at(json_object_get(program_json("ood list --trainee Other --json"), "course"), "next"),
        "first-orders");
}

static void a_vessel_calls_the_own_ship_by_her_kind(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"ssn-688", "1 Osprey, this is the submarine, over\n", "Submarine, this is Osprey. Go ahead"},
        {"ddg-51", "1 Osprey, this is the warship, over\n", "Warship, this is Osprey. Go ahead"},
        {"kcs", "1 Osprey, this is the merchant ship, over\n", "Merchant ship, this is Osprey. Go ahead"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        support_write("call.txt", cases[i][1]);
        assert_contains(
            program_output("rm -f call.ood; ood open-water --headless --boat %s --orders call.txt --until 20 "
                           "--set 'traffic.vessel=tug name=Osprey route=300,1500/300,-1500' --log call.ood "
                           "> /dev/null && sqlite3 call.ood 'SELECT text FROM events'",
                           cases[i][0]),
            cases[i][2]);
    }
}

#define FIRST_CUE_STRENGTH "> /dev/null && sqlite3 %s 'SELECT cue_strength FROM scenery WHERE tick = 0'"

static void cues_start_fainter_for_a_trainee_with_good_runs(void **state)
{
    (void)state;
    assert_string_equal(
        program_output("ood ranges --headless --until 1 --trainee Adept --log new.ood" FIRST_CUE_STRENGTH,
                       "new.ood"),
        "1.0\n");
    program_output("ood practice --headless --autopilot --trainee Adept");
    assert_string_equal(
        program_output("ood ranges --headless --until 1 --trainee Adept --log old.ood" FIRST_CUE_STRENGTH,
                       "old.ood"),
        "0.15\n");
}

static void a_scenario_file_takes_the_harbor_beside_it(void **state)
{
    (void)state;
    support_write("school/cut/channel.dat",
                  "CHANNEL_BOUNDARIES 2\n0 90 0 -90\n900 90 900 -90\nCENTERLINES 1\n0 100 0 800 0\nEND\n");
    support_write("school/cut/BUOYS.MAP", "BUOY 2 red 400 -90\n");
    support_write("school/lesson.ini", "[Scenario]\r\nharbor = cut\r\n[start]\r\nright_yd = 25\r\n");
    const json_t *score = program_json("ood school/lesson.ini --headless --json --log lesson.ood");
    assert_string_equal(json_text_at(score, "outcome"), "completed");
    assert_near(json_number_at(score, "mean_yd"), 25.0, 0.01);
    assert_near(json_number_at(score, "off_track_pct"), 100.0, 0.0);
    /* The run needs no other file. */
    assert_near(csv_number(program_output("rm -r school && ood export --scores lesson.ood"), 0, "mean_yd"),
                25.0, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autopilot_takes_her_in_and_out_cleanly),
        cmocka_unit_test(two_runs_give_the_same_track),
        cmocka_unit_test(a_script_conns_and_the_export_shows_it),
        cmocka_unit_test(a_script_reads_the_same_from_a_spreadsheet),
        cmocka_unit_test(a_clip_in_a_script_goes_through_the_recognizer),
        cmocka_unit_test(with_no_orders_she_grounds_once_and_waits),
        cmocka_unit_test(trials_count_up_and_runs_are_listed),
        cmocka_unit_test(progress_through_the_course_is_listed),
        cmocka_unit_test(a_vessel_calls_the_own_ship_by_her_kind),
        cmocka_unit_test(cues_start_fainter_for_a_trainee_with_good_runs),
        cmocka_unit_test(a_scenario_file_takes_the_harbor_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
