/* What an exercise gives the officer to talk to and about. The recognizer searches no other words. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "ood/orders/words.h"

/* The grammar's tag {needs=...} names one of these. */
enum need {
    NEED_NAVIGATOR,
    NEED_VESSELS,
    NEED_TUGS,
    NEED_LINES,
    NEED_ANCHORS,
    NEED_KEYBOARD, /* The words are too short or too like talk to be heard safely */
    NEED_BELLS,    /* Engine orders become the Navy's bells. With neither this nor the next, they stay as they
                      were said */
    NEED_TELEGRAPH,
    NEED_TWIN_SCREWS,
    NEED_THRUSTERS,
    NEED_OUTBOARD,
    NEED_RADAR,
    NEED_PLOTTER,
    NEED_COUNT,
};

/* What the own ship is called on the radio. */
enum own_kind {
    OWN_SUBMARINE,
    OWN_WARSHIP,
    OWN_MERCHANT_SHIP,
};

/* Returns it in lower case, as in "merchant ship". */
const char *own_kind_name(enum own_kind kind);

enum {
    VOCABULARY_MAX_NAMES = 200,
    VOCABULARY_MAX_TUGS = 4,
};

/* The names are borrowed, and are as the scenario or the harbor spells them. */
struct vocabulary {
    bool has[NEED_COUNT];
    const char *vessels[VOCABULARY_MAX_NAMES];
    size_t vessel_count;
    const char *aids[VOCABULARY_MAX_NAMES];
    size_t aid_count;
    const char *tugs[VOCABULARY_MAX_TUGS];
    size_t tug_count;
    enum own_kind own_kind;
};

enum name_match {
    NAME_DIFFERS,
    NAME_SHORTENED, /* As "osprey" is for "tug Osprey" */
    NAME_SAME,
};

/* Compares the name in an order with a vessel's or an aid's. Letter case, accents, spacing, numerals and the
 * phonetic alphabet make no difference. */
enum name_match name_compare(const char *said, const char *name);
