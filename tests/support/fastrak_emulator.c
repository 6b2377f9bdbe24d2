#include "support/fastrak_emulator.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "ood/base/clock.h"
#include "ood/base/memory.h"
#include "support/support.h"

enum {
    RECORDS_PER_S = 60
};

struct fastrak_emulator {
    int master;
    struct path link;
    pthread_t thread;
    atomic_bool unplugged;
    _Atomic double values[6];
};

static void *stream(void *context)
{
    struct fastrak_emulator *emulator = context;
    bool continuous = false;
    while (!emulator->unplugged) {
        for (char command; read(emulator->master, &command, 1) == 1;)
            continuous = command == 'C' || (continuous && command != 'c');
        _Atomic double *values = emulator->values;
        if (continuous)
            dprintf(emulator->master, "01 %7.2f%7.2f%7.2f%7.2f%7.2f%7.2f\r\n", values[0], values[1],
                    values[2], values[3], values[4], values[5]);
        clock_sleep_ns(NS_PER_S / RECORDS_PER_S);
    }
    return NULL;
}

struct fastrak_emulator *fastrak_emulator_plug_in(const char *link)
{
    struct fastrak_emulator *emulator = memory_new(1, sizeof *emulator);
    emulator->master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    emulator->link = path_format("%s", link);
    assert_true(emulator->master >= 0 && grantpt(emulator->master) == 0 && unlockpt(emulator->master) == 0);
    assert_int_equal(symlink(ptsname(emulator->master), link), 0);
    assert_int_equal(pthread_create(&emulator->thread, NULL, stream, emulator), 0);
    return emulator;
}

void fastrak_emulator_unplug(struct fastrak_emulator *emulator)
{
    emulator->unplugged = true;
    pthread_join(emulator->thread, NULL);
    close(emulator->master);
    unlink(emulator->link.text);
    free(emulator);
}

void fastrak_emulator_move(struct fastrak_emulator *emulator, const double values[6])
{
    for (size_t i = 0; i < COUNT_OF(emulator->values); i++)
        emulator->values[i] = values[i];
}
