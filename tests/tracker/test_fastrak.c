#include <signal.h>

#include "ood/tracker/fastrak.h"
#include "support/fastrak_emulator.h"
#include "support/program.h"

static int take(const char *bytes, struct reading *out_reading)
{
    struct fastrak_stream stream = {0};
    int records = 0;
    for (; *bytes; bytes++)
        records += fastrak_take_byte(&stream, *bytes, out_reading);
    return records;
}

#define TOUCHING "01   12.50  -3.25-100.10-179.99 -45.00-120.50\r\n"

static void a_record_is_cut_by_column(void **state)
{
    (void)state;
    struct reading reading;
    assert_int_equal(take(TOUCHING, &reading), 1);
    assert_near(reading.position_in[0], 12.5, 1e-9);
    assert_near(reading.position_in[2], -100.1, 1e-9);
    assert_near(reading.azimuth_deg, -179.99, 1e-9);
    assert_near(reading.roll_deg, -120.5, 1e-9);
}

static void garbage_and_other_stations_are_passed_over(void **state)
{
    (void)state;
    struct reading reading;
    assert_int_equal(take("0.10-179.99\r\n\xFF\x01" TOUCHING
                          "02    1.00   2.00   3.00   4.00   5.00   6.00\r\n"
                          "01    1.00   2.x0   3.00   4.00   5.00   6.00\r\n01    1.00   2.00",
                          &reading),
                     1);
    assert_near(reading.elevation_deg, -45.0, 1e-9);
}

#define LAST_YAW "ood export --track unplugged.ood | tail -n 1 | cut -d, -f12"

static void it_comes_back_after_the_cable_is_pulled(void **state)
{
    (void)state;
    const struct path port = support_scratch("port");
    struct fastrak_emulator *fastrak = fastrak_emulator_plug_in(port.text);
    fastrak_emulator_move(fastrak, (const double[]){0.0, 0.0, 0.0, 30.0, 0.0, 0.0});
    const struct process run =
        program_start("exec " WITH_SERIAL_SHIM "ood open-water --headless --realtime --speed 10 "
                      "--tracker fastrak:port:115200 --log unplugged.ood 2> messages");
    program_await(LAST_YAW, "30.00");
    fastrak_emulator_unplug(fastrak);
    program_await("cat messages", "lost the head tracker");
    assert_string_equal(program_output(LAST_YAW), "30.00\n");
    fastrak = fastrak_emulator_plug_in(port.text);
    fastrak_emulator_move(fastrak, (const double[]){0.0, 0.0, 0.0, -50.0, 0.0, 0.0});
    program_await(LAST_YAW, "-50.00");
    kill(run.id, SIGTERM);
    assert_int_equal(program_wait(run).status, 0);
    fastrak_emulator_unplug(fastrak);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_cut_by_column),
        cmocka_unit_test(garbage_and_other_stations_are_passed_over),
        cmocka_unit_test(it_comes_back_after_the_cable_is_pulled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
