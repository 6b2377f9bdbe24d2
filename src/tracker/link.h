/* A thread that keeps a device connected, and says once when it is lost and once when it is back. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "ood/base/status.h"

enum {
    LINK_STEP_MS = 50 /* The longest that the thread may go without seeing that it is to close */
};

enum link_state {
    LINK_UNTRIED,
    LINK_UP,
    LINK_DOWN,
};

struct link {
    /* Opens the device and serves it, until it fails or the link is closing. */
    enum status (*serve)(void *context, struct why *why);
    void *context;
    char name[512];         /* Such as "head tracker on /dev/ttyUSB0" */
    const char *if_missing; /* What happens instead */
    const char *if_lost;

    pthread_t thread;
    bool has_thread;
    atomic_bool closing;
    pthread_mutex_t lock; /* For all that follows */
    enum link_state state;
    struct why fault;
    struct why news;
};

/* Set the fields above `thread` first. `port` is the device's file, or NULL when it has none. */
void link_start(struct link *link, const char *port);
void link_stop(struct link *link);

void link_report_up(struct link *link);
void link_report_down(struct link *link, const char *cause);
bool link_poll_news(struct link *link, struct why *out_news);
bool link_is_up(struct link *link, struct why *out_last_fault);

/* Cut short by closing. */
void link_rest(const struct link *link, int milliseconds);
