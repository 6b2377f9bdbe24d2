#include "bench.h"
#include "bench_child.h"
#include "ood/base/statistics.h"

enum {
    REPEATS = 5
};

static enum status time_transit(const char *scenario, const struct path *folder, struct figures *figures,
                                struct why *why)
{
    const struct path program = path_program();
    double seconds[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        const struct path log = path_format("%s/transit-%d.ood", folder->text, i);
        TRY(bench_time_command((const char *[]){program.text, "run", scenario, "--headless", "--autopilot",
                                                "--log", log.text, NULL},
                               &seconds[i], why));
    }
    figures_add(figures, (struct figure){"transit_s", "A headless transit, recorded, median", "s",
                                         quantile(seconds, REPEATS, 0.5), TARGET_AT_MOST, 0.5});
    return STATUS_OK;
}

enum status bench_runs(const char *scenario, struct figures *figures, struct why *why)
{
    struct path folder;
    TRY(bench_folder_make(&folder, why));
    const enum status status = time_transit(scenario, &folder, figures, why);
    bench_folder_remove(&folder);
    return status;
}
