/* The parts of ood bench. Each adds its figures. */
#pragma once

#include "figures.h"
#include "ood/base/path.h"
#include "ood/view/view.h"
#include "run/session.h"

struct frames_desc {
    struct view_desc view;
    const char *scenario;
    int count;
    bool whole_station; /* With speech and sound, and the figures for start-up, memory and changing views */
};

/* Loads the scenario, and hands a session's makings to `stand`, which may change its conditions. */
typedef enum status (*bench_watch)(const struct frames_desc *desc, struct scenario *scenario,
                                   struct session_desc session, struct figures *figures, struct why *why);
enum status bench_on_scenario(const struct frames_desc *desc, bench_watch stand, struct figures *figures,
                              struct why *why);

/* Draws frames spread over the autopilot's transit. It must come first, since it times the start-up. */
enum status bench_frames(const struct frames_desc *desc, struct figures *figures, struct why *why);

/* Times headless runs, each a process of its own. */
enum status bench_runs(const char *scenario, struct figures *figures, struct why *why);

/* Writes a harbor ten times King's Bay's size into the folder, and times runs in both. */
enum status bench_harbor(const struct path *folder, struct figures *figures, struct why *why);

/* Counts a transit's DIS packets, and times a crowd of remote vessels. */
enum status bench_net(const char *scenario_name, struct figures *figures, struct why *why);

/* Sizes an hour's run file, and times seeks in it, its report and the console. */
enum status bench_debrief(struct figures *figures, struct why *why);
