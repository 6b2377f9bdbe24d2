#include "ood/record/rows.h"

const char *const input_source_names[] = {"voice",   "typed",      "key",     "script", "autopilot",
                                          "console", "instructor", "network", NULL};
const char *const outcome_names[] = {"unfinished", "completed", "stopped", NULL};
const char *const standing_names[] = {"as set", "autopilot", "altered", NULL};
