/* ood report */
#include "ood/debrief/report.h"
#include "command.h"
#include "ood/base/log.h"

static enum status report_one(const char *run_path, const struct phrasebook *book, const char *path,
                              struct why *why)
{
    struct run *run;
    TRY(run_read(run_path, &run, why));
    struct review review = review_make(run, book);
    const enum status status = report_write(&review, path, why);
    review_free(&review);
    run_free(run);
    return status;
}

/* One bad file does not cost the others their curves. */
static enum status report_many(const struct arguments *arguments, const struct phrasebook *book,
                               const char *path, struct why *why)
{
    struct curves *curves = curves_new();
    enum status worst = STATUS_OK;
    size_t added = 0;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        struct run *run;
        struct why cause;
        const enum status status = run_read(arguments->operands[i], &run, &cause);
        if (status != STATUS_OK) {
            log_line("%s", cause.text);
            worst = status > worst ? status : worst;
            continue;
        }
        struct review review = review_make(run, book);
        curves_add(curves, &review);
        added++;
        review_free(&review);
        run_free(run);
    }
    const enum status written = added > 0 ? curves_write(curves, path, why) : worst;
    curves_free(curves);
    if (written == STATUS_OK && worst != STATUS_OK)
        why_set(why, "%s has %zu of the %zu runs", path, added, arguments->operand_count);
    return written != STATUS_OK ? written : worst;
}

static enum status report(const struct arguments *arguments, struct why *why)
{
    const char *path = arguments_value(arguments, "output");
    if (!path)
        return why_bad_input(why, "\"ood report\" needs -o FILE.html or -o FILE.pdf");
    TRY(report_check_name(path, why));
    struct phrasebook *book;
    TRY(phrasebook_load(NULL, &book, why));
    const enum status status = arguments->operand_count == 1
                                   ? report_one(arguments->operands[0], book, path, why)
                                   : report_many(arguments, book, path, why);
    phrasebook_free(book);
    return status;
}

const struct command command_report = {
    .name = "report",
    .operands = "RUN...",
    .least_operands = 1,
    .most_operands = OPERANDS_ANY,
    .summary = "Write the debrief of a run, or the learning curves of many.",
    .options =
        (const struct option[]){
            {"output", "FILE", "Or -o. Its name ends in .html, for one self-contained page, or .pdf"}, {0}},
    .run = report,
};
