#include "curves.h"
#include "ood/base/document.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"

static enum status take_trial(const struct row *row, void *context, struct why *why)
{
    struct study *study = context;
    if (text_same(row->fields[0], "subject"))
        return STATUS_OK;
    if (row->count != 8)
        return why_bad_input(why, "a trial has 8 columns, not %zu", row->count);
    int subject;
    int trial;
    TRY(text_to_int(row->fields[0], "subject", 1, SUBJECTS_1995, &subject, why));
    TRY(text_to_int(row->fields[1], "trial", 1, TRIALS_1995, &trial, why));
    struct measures *measures = &study->trials[subject - 1][trial - 1];
    double *const values[] = {&measures->off_track_pct, &measures->out_of_channel_pct,
                              &measures->mean_yd,       &measures->sd_yd,
                              &measures->rms_yd,        &measures->time_s};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        TRY(text_to_number(row->fields[2 + i], "a measure", -1e4, 1e4, values[i], why));
    measures->abreast_s = measures->time_s;
    return STATUS_OK;
}

enum status study_load(struct study *out_study, struct why *why)
{
    const struct path path = path_resource("data/studies/pioch-1995.csv");
    struct document document;
    TRY(document_read(path.text, &document, why));
    *out_study = (struct study){0};
    const enum status status = document_each_row(&document, ROW_TABLE, take_trial, out_study, why);
    document_free(&document);
    return status;
}
