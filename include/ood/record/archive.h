/* The folder where runs go when they are given no other place. */
#pragma once

#include "ood/base/path.h"
#include "ood/record/rows.h"

struct path archive_folder(void);

/* One more than the trainee's highest trial among the runs in the folder. */
int archive_next_trial(const char *folder, const char *trainee);

/* A name for the run that no file has yet. Makes the folder. */
enum status archive_new_path(const struct run_labels *labels, struct path *out_path, struct why *why);
