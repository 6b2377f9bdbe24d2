#include "ood/base/statistics.h"

#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/scalar.h"

static double *copy_of(const double *values, size_t count)
{
    return memcpy(memory_new(count, sizeof *values), values, count * sizeof *values);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double quantile(const double *values, size_t count, double part)
{
    double *sorted = copy_of(values, count);
    qsort(sorted, count, sizeof *sorted, compare);
    const double value = sorted[(size_t)scalar_clamp(part * (double)count, 0.0, (double)count - 1.0)];
    free(sorted);
    return value;
}

void smooth(double *values, size_t count, size_t reach)
{
    double *rough = copy_of(values, count);
    for (size_t i = 0; i < count; i++) {
        const size_t first = i > reach ? i - reach : 0, end = i + reach < count ? i + reach + 1 : count;
        double sum = 0.0;
        for (size_t j = first; j < end; j++)
            sum += rough[j];
        values[i] = sum / (double)(end - first);
    }
    free(rough);
}
