/* The instructor's part in a run: the terminal, and the console if there is one. Every call takes NULL. */
#pragma once

#include "ood/base/path.h"
#include "ood/record/run.h"

struct instructor;
struct watch;

/* The labels and the name are borrowed; going back changes the name. With no display for a console, it says
 * so and goes on without. */
struct instructor *instructor_open(const struct exercise *exercise, bool has_console,
                                   const struct run_labels *labels, struct path *run_file);
void instructor_close(struct instructor *instructor);

void instructor_hear(struct instructor *instructor, const struct event *event);

/* Each frame: carries out what has been typed or clicked, and keeps the console up to date. */
void instructor_attend(struct instructor *instructor, struct watch *watch);
