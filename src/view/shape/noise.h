/* Smooth noise that is the same on every run. */
#pragma once

#include <stdint.h>

/* In [0, 1), and unrelated for different arguments. */
double noise_hash(int32_t x, int32_t y);

/* From 0 to 1, changing over about one unit. */
double noise_at(double x, double y);

/* A square of `size` by `size` values that tiles, with mean 0 and deviation 1. It sums octaves from `cells`
 * across to two texels a cell, each `gain` times the last. Both are powers of two. The caller frees it. */
float *noise_tile(int size, int cells, double gain, int32_t seed);
