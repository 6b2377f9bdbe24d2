/* Sailing a recorded run again from its inputs, and checking it against what was recorded. */
#pragma once

#include "ood/record/run.h"
#include "run/session.h"

struct retrace {
    const struct run *run;
    struct session *session; /* The caller frees it */
    size_t inputs_done, samples_done, sightings_done;
};

/* Of `desc` it takes the exercise, the setup, the book and the audience. Nothing is recorded. */
struct retrace retrace_start(const struct run *run, const struct session_desc *desc);

/* Sails to that tick, and stops short of its inputs. Fails at the first tick that differs, and names it. */
enum status retrace_to(struct retrace *retrace, int64_t tick, struct why *why);

/* All of it, with how it ended. */
enum status retrace_verify(const struct run *run, const struct phrasebook *book, struct why *why);
