/* Seeded streams (SplitMix64) that give the same draws on every machine. Each use has a stream of its
 * own, so that spray and sound never disturb the simulation's draws. */
#pragma once

#include <stdint.h>

struct random {
    uint64_t state;
};

struct random random_stream(uint64_t seed, const char *use);
uint64_t random_next(struct random *random);

/* In [low, high). */
double random_between(struct random *random, double low, double high);

/* In [0, count). */
int random_below(struct random *random, int count);
