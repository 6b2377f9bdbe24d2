/* ood export */
#include "ood/record/export.h"
#include "command.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"

static enum status choose_table(const struct arguments *arguments, enum export_table *out_table,
                                struct why *why)
{
    static const char *const names[] = {
        [EXPORT_TRACK] = "track", [EXPORT_EVENTS] = "events", [EXPORT_SCORES] = "scores"};
    int chosen = 0;
    for (enum export_table table = 0; table < COUNT_OF(names); table++) {
        if (arguments_has(arguments, names[table])) {
            *out_table = table;
            chosen++;
        }
    }
    if (chosen != 1)
        return why_bad_input(why, "\"ood export\" needs one of --track, --events and --scores");
    if (*out_table != EXPORT_TRACK && arguments_has(arguments, "rate"))
        return why_bad_input(why, "--rate goes with --track");
    return STATUS_OK;
}

/* One bad file does not cost the others their rows. */
static enum status print_table(const struct arguments *arguments, struct why *why)
{
    enum export_table table = EXPORT_TRACK;
    double rate_hz = 1.0;
    TRY(choose_table(arguments, &table, why));
    TRY(arguments_number(arguments, "rate", 0.001, 100.0, &rate_hz, why));
    enum status worst = STATUS_OK;
    bool has_header = false;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        struct run *run;
        struct why cause;
        const enum status status = run_read(arguments->operands[i], &run, &cause);
        if (status != STATUS_OK) {
            log_line("%s", cause.text);
            worst = status > worst ? status : worst;
            continue;
        }
        if (!has_header)
            export_header(table, stdout);
        has_header = true;
        export_rows(table, run, rate_hz, stdout);
        run_free(run);
    }
    return worst;
}

const struct command command_export = {
    .name = "export",
    .operands = "RUN...",
    .least_operands = 1,
    .most_operands = OPERANDS_ANY,
    .summary = "Print a table from one run or many, as CSV.",
    .options =
        (const struct option[]){
            {"track", NULL, "The boat and the head, once a second"},
            {"rate", "HZ", "Rows of the track in a second"},
            {"events", NULL, "Everything said"},
            {"scores", NULL, "The measures, overall and for each segment"},
            {0},
        },
    .run = print_table,
};
