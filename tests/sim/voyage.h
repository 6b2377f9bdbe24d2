/* A simulation that a test conns in words. */
#pragma once

#include "ood/orders/phrasebook.h"
#include "ood/scenario/exercise.h"
#include "support/support.h"

struct voyage {
    struct exercise *exercise;
    struct phrasebook *book;
    struct sim sim;
    char said[16384]; /* By the crew, a line each, since the last order */
};

/* The overrides are pairs of key and value, and end with NULL. */
struct voyage *voyage_start(const char *scenario_name, ...) __attribute__((sentinel));
void voyage_free(struct voyage *voyage);

void voyage_order(struct voyage *voyage, const char *words);

/* Or until the run ends. */
void voyage_sail(struct voyage *voyage, double seconds);

/* The scripted officer conns to the end. */
struct score voyage_autopilot(struct voyage *voyage);
