#include "ood/base/random.h"

struct random random_stream(uint64_t seed, const char *use)
{
    struct random random = {seed};
    for (const char *letter = use; *letter; letter++)
        random.state = random_next(&random) ^ (unsigned char)*letter;
    return random;
}

uint64_t random_next(struct random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

double random_between(struct random *random, double low, double high)
{
    return low + (high - low) * (double)(random_next(random) >> 11) * 0x1p-53;
}

int random_below(struct random *random, int count)
{
    return (int)(random_next(random) % (uint64_t)count);
}
