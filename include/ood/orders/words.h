/* Orders and reports as text, in the forms that no data file can change. */
#pragma once

#include <stdbool.h>

#include "ood/orders/report.h"

struct sentence {
    char text[256];
};

bool order_is_refusal(const struct order *order);
bool order_same(const struct order *a, const struct order *b);

/* Lower-case words that phrasebook_parse turns back into the same order; "-" for one not understood. */
struct sentence order_words(const struct order *order);

/* A conning order in few words, such as "rudder right 15, steady 270". Empty for any other kind. */
struct sentence order_brief(const struct order *order);

/* The crew speaks the most urgent line first, and the less urgent a line is, the sooner it goes stale. */
enum urgency {
    URGENCY_PASSING, /* True only for a moment */
    URGENCY_REPORT,
    URGENCY_ANSWER, /* To what the officer has just said */
    URGENCY_ALARM,
    URGENCY_COUNT,
};

enum urgency report_urgency(const struct report *report);
enum speaker report_speaker(const struct report *report);

/* Such as "say_again". */
const char *report_kind_name(enum report_kind kind);

/* Such as "ood", "helm" or "navigator". */
const char *speaker_name(enum speaker speaker);
