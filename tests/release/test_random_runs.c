/* Whatever is ordered or done to her, the state stays sound and the run can be simulated again. */
#include <stdio.h>

#include "ood/base/memory.h"
#include "ood/base/random.h"
#include "support/program.h"

enum {
    SEEDS = 8,
    LINES = 150,
    SECONDS = 900,
};

/* Each takes a number from `least` up to `most` between its two parts; none if they are equal. */
static const struct {
    const char *before, *after;
    int least, most;
} forms[] = {
    {"right ", " degrees rudder", 1, 40},
    {"left full rudder, steady on ", "", 100, 380},
    {"steer ", "", 100, 380},
    {"make turns for ", " knots", 1, 24},
    {"hard left rudder", "", 0, 0},
    {"shift your rudder", "", 0, 0},
    {"meet her", "", 0, 0},
    {"steady", "", 0, 0},
    {"belay that", "", 0, 0},
    {"mind your helm", "", 0, 0},
    {"all ahead flank", "", 0, 0},
    {"all back emergency", "", 0, 0},
    {"all stop", "", 0, 0},
    {"binoculars", "", 0, 0},
    {"chart buoy ", "", 20, 55},
    {"sound two short blasts", "", 0, 0},
    {"navigator bridge report position", "", 0, 0},
    {"navigator bridge distance to next turn", "", 0, 0},
    {"instructor move 1600,", ",4,12", 8000, 11000},
    {"instructor leg 294", "", 0, 0},
    {"instructor wind ", ",40", 0, 360},
    {"instructor current ", ",6", 0, 360},
    {"instructor visibility ", "", 100, 3000},
    {"instructor casualty random for_s=", "", 1, 90},
    {"instructor casualty man-overboard", "", 0, 0},
    {"instructor casualty buoy-adrift", "", 0, 0},
    {"instructor cue path on", "", 0, 0},
    {"instructor freeze", "", 0, 0},
    {"instructor resume", "", 0, 0},
    {"instructor remote 281474976710657 tug 1600,", ",184,0,-4,0.5 Stranger", 8000, 11000},
    {"instructor gone 281474976710657", "", 0, 0},
};

static void write_script(int seed)
{
    struct random dice = random_stream((uint64_t)seed, "orders");
    FILE *file = fopen(support_scratch("random.txt").text, "we");
    assert_non_null(file);
    for (int line = 0; line < LINES; line++) {
        const int form = random_below(&dice, COUNT_OF(forms));
        fprintf(file, "%.2f %s", random_between(&dice, 0.0, SECONDS), forms[form].before);
        if (forms[form].most > forms[form].least)
            fprintf(file, "%d",
                    forms[form].least + random_below(&dice, forms[form].most - forms[form].least));
        fprintf(file, "%s\n", forms[form].after);
    }
    fclose(file);
}

static void random_orders_and_commands_leave_a_sound_run(void **state)
{
    (void)state;
    for (int seed = 1; seed <= SEEDS; seed++) {
        write_script(seed);
        program_output("ood %s --headless --orders random.txt --until %d --seed %d --look %d,0 --log %d.ood "
                       "--set crew.tutor=yes %s",
                       seed % 2 ? "traffic" : "check-ride", SECONDS, seed, 45 * seed, seed,
                       seed % 4 ? "" : "--autopilot");
        /* SQLite keeps a NaN as NULL. */
        assert_string_equal(
            program_output(
                "sqlite3 %d.ood 'SELECT count(*) > 100, sum((abs(x_yd) + abs(y_yd) < 1e5 AND abs(rudder_deg) "
                "<= 35 "
                "AND abs(speed_kn) < 21 AND heading_deg >= 0 AND heading_deg < 360) IS NOT 1) FROM states'",
                seed),
            "1|0\n");
        program_output("ood replay %d.ood --verify", seed);
    }
}

static void every_shipped_scenario_verifies(void **state)
{
    (void)state;
    const char *verified = program_output(
        "for file in \"$SOURCE\"/data/scenarios/*.ini; do rm -f each.ood; "
        "ood \"$file\" --headless --autopilot --look 10,0 --until 2700 --log each.ood > /dev/null && "
        "ood replay each.ood --verify > /dev/null && echo \"$file\" || exit; done");
    assert_true(csv_rows(verified) + 1 >= 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_orders_and_commands_leave_a_sound_run),
        cmocka_unit_test(every_shipped_scenario_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
