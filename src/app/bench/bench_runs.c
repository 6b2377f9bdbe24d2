#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "bench_child.h"
#include "ood/base/statistics.h"

enum {
    REPEATS = 3,
    SOME_VESSELS = 50,
    MANY_VESSELS = 200,
};

static enum status time_transit(const char *scenario, const struct path *folder, double *out_seconds,
                                struct why *why)
{
    const struct path program = path_program();
    const struct path log = path_join(folder->text, "transit.ood");
    double seconds[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        TRY(bench_time_command((const char *[]){program.text, "run", scenario, "--headless", "--autopilot",
                                                "--log", log.text, NULL},
                               &seconds[i], why));
        remove(log.text);
    }
    *out_seconds = quantile(seconds, REPEATS, 0.5);
    return STATUS_OK;
}

/* They zigzag beside the channel, in sight, for the whole transit. */
static enum status time_traffic(int vessels, const struct path *folder, double *out_seconds, struct why *why)
{
    const struct path path = path_join(folder->text, "traffic.ini");
    FILE *file = fopen(path.text, "we");
    if (!file)
        return why_failed(why, "cannot write %s: %s", path.text, strerror(errno));
    fputs("[traffic]\n", file);
    for (int i = 0; i < vessels; i++) {
        const int y = 7500 + 3000 * i / vessels;
        fprintf(file, "vessel = tug speed_kn=5 route=1150,%d/1300,%d/1150,%d/1300,%d/1150,%d\n", y, y + 1500,
                y, y + 1500, y);
    }
    fclose(file);
    return time_transit(path.text, folder, out_seconds, why);
}

static enum status time_runs(const char *scenario, const struct path *folder, struct figures *figures,
                             struct why *why)
{
    double alone_s;
    double some_s;
    double many_s;
    TRY(time_transit(scenario, folder, &alone_s, why));
    TRY(time_traffic(SOME_VESSELS, folder, &some_s, why));
    TRY(time_traffic(MANY_VESSELS, folder, &many_s, why));
    figures_add(figures, (struct figure){"transit_s", "A headless transit, recorded, median", "s", alone_s,
                                         TARGET_AT_MOST, 0.5});
    figures_add(figures, (struct figure){"traffic_50_s", "King's Bay with 50 moving vessels", "s", some_s,
                                         TARGET_AT_MOST, 2.0});
    figures_add(figures,
                (struct figure){"traffic_growth", "Four times the vessels cost", "times", many_s / some_s,
                                TARGET_AT_MOST, (double)MANY_VESSELS / SOME_VESSELS});
    return STATUS_OK;
}

enum status bench_runs(const char *scenario, struct figures *figures, struct why *why)
{
    struct path folder;
    TRY(bench_folder_make(&folder, why));
    const enum status status = time_runs(scenario, &folder, figures, why);
    bench_folder_remove(&folder);
    return status;
}
