/* What standard.ini holds, with each line's choices multiplied out. */
#pragma once

#include <glib.h>

#include "ood/orders/offers.h"

#define BLANK_OPENS "‹"
#define BLANK_CLOSES "›"

/* A blank that the officer fills in. */
enum slot {
    SLOT_COURSE,
    SLOT_NUMBER,
    SLOT_BUOY,
    SLOT_VESSEL,
    SLOT_AID,
    SLOT_TUG,
    SLOT_NONE,
};

/* What the exercise or the moment must have, for an order to be offered. */
enum condition {
    WHEN_ALWAYS,
    WHEN_BELLS,
    WHEN_TELEGRAPH,
    WHEN_TWIN_SCREWS,
    WHEN_THRUSTERS,
    WHEN_OUTBOARD,
    WHEN_NAVIGATOR,
    WHEN_VESSELS,
    WHEN_LEGS,
    WHEN_BUOYS,
    WHEN_QUERY,
    WHEN_TUGS,
    WHEN_LINES,
    WHEN_ANCHORS,
    WHEN_RADAR,
    WHEN_PLOTTER,
    WHEN_SUBMARINE, /* These three are in the order of enum own_kind */
    WHEN_WARSHIP,
    WHEN_MERCHANT_SHIP,
};

enum form_kind {
    FORM_CALL, /* It may come before any of its station's orders */
    FORM_SAY,  /* The help lists it */
    FORM_ALSO, /* It is as standard, but the help leaves it out */
};

struct term {
    const char *word; /* As written, for a slot too */
    enum slot slot;
    bool comma; /* One follows it */
};

struct form {
    enum form_kind kind;
    enum condition condition;
    const char *station; /* These two are interned, so pointers can be compared */
    const char *line;    /* The line that it came from */
    struct term *terms;
    size_t term_count;
};

struct forms {
    struct form *items;
    size_t count;
    GStringChunk *texts;
};

/* Reads the file in the phrasebook's folder, and checks each form against its grammar. A folder without the
 * file has no standard forms. Free the forms even after a failure. */
enum status forms_load(const struct phrasebook *book, struct forms *out_forms, struct why *why);
void forms_free(struct forms *forms);

/* The text for each kind of slot. */
struct fillers {
    const char *texts[SLOT_NONE];
};

extern const struct fillers sample_fillers; /* These make any form an order, in any exercise */
extern const struct fillers blank_fillers;  /* These show the reader what to fill in */

/* Spells the terms from `first` on. It stops before a slot whose filler is NULL, and returns false. */
bool form_spell(const struct form *form, size_t first, const struct fillers *fillers,
                struct sentence *out_words);

/* False for a form that is meant for another kind of ship. */
bool form_suits(const struct form *form, enum own_kind kind);
bool form_is_offered(const struct form *form, const struct situation *situation);

bool slot_is_name(enum slot slot);

struct names {
    const char *const *items;
    size_t count;
};

/* Returns none for a slot that is not a name. */
struct names situation_names(const struct situation *situation, enum slot slot);
