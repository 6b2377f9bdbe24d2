#include "ood/base/memory.h"
#include "support/picture.h"
#include "support/program.h"

#define RUN "ood --headless --leg 350 --orders aids.txt --look 355,-2 --size 400x300"

static void a_replay_shows_what_the_trainee_saw(void **state)
{
    (void)state;
    support_write("aids.txt",
                  "1 right standard rudder\n2 compass\n10 binoculars\n20 cross out 268\n20 course card\n"
                  "30 chart leg 004\n31 zoom\n");
    program_output(RUN " --until 40 --log whole.ood");
    static const int times_s[] = {9, 15, 25, 35};
    for (size_t i = 0; i < COUNT_OF(times_s); i++) {
        program_output(RUN " --until %d --screenshot live%zu.png", times_s[i], i);
        program_output("ood replay whole.ood --headless --size 400x300 --at %d --screenshot again.png",
                       times_s[i]);
        assert_near(picture_difference(path_format("live%zu.png", i).text, "again.png"), 0.0, 1.0);
        if (i > 0)
            assert_true(picture_difference(path_format("live%zu.png", i - 1).text, "again.png") > 10.0);
    }
    assert_refused(program_run("ood replay whole.ood --headless --at 41 --screenshot late.png"), 2,
                   "--at must be from 0 to 40");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_replay_shows_what_the_trainee_saw)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
