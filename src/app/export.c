/* ood export */
#include "ood/record/export.h"
#include "command.h"
#include "each_run.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"

static const struct {
    const char *option;
    const struct export_format *format;
    bool has_rate;
} formats[] = {
    {"track", &export_track, true}, {"events", &export_events, false},  {"scores", &export_scores, false},
    {"gpx", &export_gpx, true},     {"geojson", &export_geojson, true},
};

struct job {
    const struct export_format *format;
    struct exporter exporter;
};

static enum status choose_format(const struct arguments *arguments, struct job *job, struct why *why)
{
    int chosen = 0;
    bool has_rate = false;
    why_set(why, "\"ood export\" needs exactly one of");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        text_append(why->text, sizeof why->text, "%s --%s", i > 0 ? "," : "", formats[i].option);
        if (arguments_has(arguments, formats[i].option)) {
            job->format = formats[i].format;
            has_rate = formats[i].has_rate;
            chosen++;
        }
    }
    if (chosen != 1)
        return STATUS_BAD_INPUT;
    if (!has_rate && arguments_has(arguments, "rate"))
        return why_bad_input(why, "--rate goes with --track, --contacts, --gpx or --geojson");
    return arguments_number(arguments, "rate", 0.001, 100.0, &job->exporter.rate_hz, why);
}

static enum status put_run(const struct run *run, void *context, struct why *why)
{
    (void)why;
    struct job *job = context;
    if (job->exporter.runs_done == 0)
        fputs(job->format->header, stdout);
    job->format->put_run(&job->exporter, run);
    job->exporter.runs_done++;
    return STATUS_OK;
}

static enum status export_runs(const struct arguments *arguments, struct why *why)
{
    struct job job = {.exporter = {.out = stdout, .rate_hz = 1.0}};
    TRY(choose_format(arguments, &job, why));
    const enum status status = each_run(arguments, put_run, &job, why);
    if (job.exporter.runs_done > 0)
        fputs(job.format->footer, stdout);
    return status;
}

const struct command command_export = {
    .name = "export",
    .operands = "RUN...",
    .least_operands = 1,
    .most_operands = OPERANDS_ANY,
    .summary = "Print one run or many as CSV, GPX or GeoJSON, or save what was spoken.",
    .options =
        (const struct option[]){
            {"track", NULL, "CSV: the boat and the head, once a second"},
            {"events", NULL, "CSV: everything said"},
            {"scores", NULL, "CSV: the measures, overall and for each segment"},
            {"gpx", NULL, "Each run's track"},
            {"geojson", NULL, "Each run's track, and a point for everything said"},
            {"rate", "HZ", "Points of a track in a second"},
            {0},
        },
    .run = export_runs,
};
