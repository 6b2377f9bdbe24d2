/* Summaries of a list of numbers. */
#pragma once

#include <stddef.h>

/* The value that `part` of the others lie below. There must be at least one. */
double quantile(const double *values, size_t count, double part);

/* Each value becomes the mean of those within `reach` places of it. */
void smooth(double *values, size_t count, size_t reach);
