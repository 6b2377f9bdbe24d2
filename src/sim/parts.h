/* The parts of the simulation, as sim.c calls them. Those named "each_second" or "each_sample" run on the
 * ticks that begin one. */
#pragma once

#include "ood/sim/sim.h"

void sim_find(struct sim *sim, int64_t tick, enum finding_kind kind, const char *subject, double value,
              bool ok);

/* Puts her there, steady, with a fresh helmsman. */
void sim_jump(struct sim *sim, struct motion motion);

double sim_seconds_since(const struct sim *sim, int64_t tick);
struct vec2 sim_bridge(const struct sim *sim);
struct vec2 sim_velocity_yd_s(const struct sim *sim);

/* surroundings.c */
double surroundings_depth_ft(const struct surroundings *surroundings, double charted_ft);
double sim_least_depth_ft(const struct sim *sim);

/* Moves her from `tick` to the next. */
void surroundings_sail(const struct surroundings *surroundings, struct helm *helm, int64_t tick,
                       struct motion *motion, struct reports *reports);

/* trigger.c. Sets the due tick, from -1, once the boat has reached what the trigger waits for. */
void trigger_poll(const struct trigger *trigger, const struct sim *sim, const char *use, size_t index,
                  int64_t *due_tick);

/* traffic.c */
void traffic_start(struct sim *sim);
void traffic_each_sample(struct sim *sim, struct reports *reports);
struct actor *traffic_add(struct sim *sim, const struct contact *contact);
void traffic_remove(struct sim *sim, struct actor *actor);
enum status traffic_report_remote(struct sim *sim, const struct contact *reported, struct why *why);
void traffic_forget_remote(struct sim *sim, int64_t id);

/* master.c. Returns false once she has left the exercise. */
struct master master_start(const struct sim *sim, const struct vessel_plan *plan,
                           struct contact *out_contact);
bool master_steer(struct actor *actor, const struct sim *sim, double seconds);

/* signals.c */
void signals_hear(struct sim *sim, const struct order *order, struct reports *reports);
void signals_each_second(struct sim *sim, struct reports *reports);

/* encounter.c */
void encounter_watch(struct sim *sim, struct actor *actor, struct reports *reports);
void encounter_close(struct sim *sim, struct actor *actor);
void encounter_watch_aids(struct sim *sim, struct reports *reports);
bool encounter_is_closing(const struct sim *sim, const struct contact *contact);
bool encounter_is_head_on(const struct sim *sim, const struct contact *contact);
double encounter_gap_yd(const struct sim *sim, const struct contact *contact);

/* lookout.c */
void lookout_each_second(struct sim *sim, struct reports *reports);
struct report lookout_report(const struct sim *sim, enum report_kind kind, const struct contact *contact);

/* casualties.c */
void casualties_start(struct sim *sim);
void casualties_each_sample(struct sim *sim, struct reports *reports);
void casualties_wind_up(struct sim *sim);

/* Notes the officer's reactions, and returns the order as the helm will carry it out and as he will repeat
 * it. */
struct mishearing {
    struct order done, repeated;
};

struct mishearing casualties_hear(struct sim *sim, const struct order *order);

/* overboard.c */
void overboard_begin(struct sim *sim, enum side side, struct reports *reports);
void overboard_each_sample(struct sim *sim, struct actor *person, struct reports *reports);

/* navigator.c */
void navigator_start(struct sim *sim);
void navigator_each_second(struct sim *sim, struct reports *reports);
void navigator_answer(struct sim *sim, enum navigator_question question, struct reports *reports);

/* tutor.c */
void tutor_start(struct sim *sim);
void tutor_watch_gaze(struct sim *sim);
void tutor_each_second(struct sim *sim, struct reports *reports);
