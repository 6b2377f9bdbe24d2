#include "link.h"

#include "ood/base/clock.h"
#include "ood/base/path.h"

enum {
    RETRY_MS = 500
};

void link_report_up(struct link *link)
{
    pthread_mutex_lock(&link->lock);
    if (link->state == LINK_DOWN)
        why_set(&link->news, "the %s is working", link->name);
    link->state = LINK_UP;
    pthread_mutex_unlock(&link->lock);
}

void link_report_down(struct link *link, const char *cause)
{
    pthread_mutex_lock(&link->lock);
    if (link->state == LINK_UNTRIED)
        why_set(&link->news, "no %s (%s); %s", link->name, cause, link->if_missing);
    else if (link->state == LINK_UP)
        why_set(&link->news, "lost the %s (%s); %s", link->name, cause, link->if_lost);
    link->state = LINK_DOWN;
    why_set(&link->fault, "%s", cause);
    pthread_mutex_unlock(&link->lock);
}

bool link_poll_news(struct link *link, struct why *out_news)
{
    pthread_mutex_lock(&link->lock);
    const bool has_news = link->news.text[0] != '\0';
    if (has_news)
        *out_news = link->news;
    link->news.text[0] = '\0';
    pthread_mutex_unlock(&link->lock);
    return has_news;
}

bool link_is_up(struct link *link, struct why *out_last_fault)
{
    pthread_mutex_lock(&link->lock);
    const bool up = link->state == LINK_UP;
    *out_last_fault = link->fault;
    pthread_mutex_unlock(&link->lock);
    return up;
}

void link_rest(const struct link *link, int milliseconds)
{
    for (int left = milliseconds; left > 0 && !link->closing; left -= LINK_STEP_MS)
        clock_sleep_ns((left < LINK_STEP_MS ? left : LINK_STEP_MS) * NS_PER_MS);
}

static void *keep_connected(void *context)
{
    struct link *link = context;
    while (!link->closing) {
        struct why why;
        if (link->serve(link->context, &why) != STATUS_OK)
            link_report_down(link, why.text);
        link_rest(link, RETRY_MS);
    }
    return NULL;
}

void link_start(struct link *link, const char *port)
{
    pthread_mutex_init(&link->lock, NULL);
    /* Asked here as well, so that even the shortest run says that the port is missing. */
    if (port && !path_exists(port))
        link_report_down(link, "there is no such port");
    link->has_thread = pthread_create(&link->thread, NULL, keep_connected, link) == 0;
    if (!link->has_thread)
        link_report_down(link, "its thread cannot start");
}

void link_stop(struct link *link)
{
    link->closing = true;
    if (link->has_thread)
        pthread_join(link->thread, NULL);
    pthread_mutex_destroy(&link->lock);
}
