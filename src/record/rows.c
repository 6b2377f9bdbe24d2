#include "ood/record/rows.h"

const char *const input_source_names[] = {"voice",   "typed",      "key",     "script", "autopilot",
                                          "console", "instructor", "network", NULL};
const char *const outcome_names[] = {"unfinished", "completed", "stopped", NULL};
