/* Runs as CSV. Each row ends with its run's labels, so that the rows of many runs can be put together. */
#pragma once

#include <stdio.h>

#include "ood/record/run.h"

enum export_table {
    EXPORT_TRACK,
    EXPORT_EVENTS,
    EXPORT_SCORES,
};

void export_header(enum export_table table, FILE *out);

/* `rate_hz` is for the track. */
void export_rows(enum export_table table, const struct run *run, double rate_hz, FILE *out);
