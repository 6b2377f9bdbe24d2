/* A harbor's files and a boat's, one after another with a line of "%%" between, and a short sail in them. */
#include <string.h>

#include "fuzz.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/scenario/exercise.h"

enum {
    SAIL_TICKS = 400
};

static void sail(const struct exercise *exercise)
{
    static struct sim sim;
    struct sim_setup setup;
    if (exercise_setup(exercise, &setup, &(struct why){""}) != STATUS_OK)
        return;
    sim = sim_start(&setup);
    struct officer officer = officer_start(&sim);
    while (sim.tick < SAIL_TICKS && sim.outcome == OUTCOME_UNDER_WAY) {
        struct order order;
        if (officer_conn(&officer, &sim, &order))
            sim_order(&sim, &order, sim.tick);
        sim_step(&sim);
    }
    const struct snapshot snapshot = sim_snapshot(&sim);
    REQUIRE(
        isfinite(snapshot.position.x + snapshot.position.y + snapshot.depth_ft + snapshot.fix.deviation_yd));
    for (size_t i = 0; i < sim.traffic.count; i++)
        REQUIRE(isfinite(vec2_length(sim.traffic.actors[i].contact.position)));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = memory_checked(strndup((const char *)bytes, size));
    struct exercise *exercise = memory_new(1, sizeof *exercise);
    struct why why;
    char *part = text_is_utf8(text) ? text : NULL;
    for (size_t file = 0; part && file <= HARBOR_FILE_COUNT; file++) {
        char *end = strstr(part, "\n%%\n");
        if (end)
            *end = '\0';
        if (part[0])
            *(file == 0 ? &exercise->boat_file : &exercise->harbor_files.documents[file - 1]) =
                document_from_text("input", part);
        part = end ? end + strlen("\n%%\n") : NULL;
    }
    struct document scenario =
        document_from_text("scenario", "[crew]\nnavigator = full\ntutor = yes\n[traffic]\nvessel = tug\n");
    REQUIRE(scenario_parse(&scenario, &exercise->scenario, &why) == STATUS_OK);
    if (exercise->boat_file.text && exercise_parse(exercise, &why) == STATUS_OK)
        sail(exercise);
    document_free(&scenario);
    exercise_free(exercise);
    free(text);
    return 0;
}
