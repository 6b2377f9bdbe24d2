/* The officer's grammar and the crew's wording. Once loaded it never changes, so threads may share it. */
#pragma once

#include "ood/base/status.h"
#include "ood/orders/vocabulary.h"

struct phrasebook;

/* Reads orders.gram and crew.ini from the folder; NULL means the shipped one. The phrasebook keeps nothing
 * that the vocabulary points to. */
enum status phrasebook_load_for(const struct vocabulary *vocabulary, const char *folder,
                                struct phrasebook **out_phrasebook, struct why *why);

/* The same, for every station and no names. It still parses the canonical words of any order. */
enum status phrasebook_load(const char *folder, struct phrasebook **out_phrasebook, struct why *why);
void phrasebook_free(struct phrasebook *phrasebook);

const char *phrasebook_folder(const struct phrasebook *phrasebook);

/* Parses typed or recognized words, with numerals, punctuation and any letter case. 360 becomes 000. A
 * refusal sets `why`, unless that is NULL, to the reason and any similar order. An illegal heading or rudder
 * angle is left in the refusal's `number`. */
struct order phrasebook_parse(const struct phrasebook *phrasebook, const char *text, struct why *why);

/* How the crew answers this officer. Zero gives the usual way. */
struct manner {
    enum honorific address;
    bool as_in_1995;  /* The thesis's answers, in place of word for word */
    const char *said; /* The officer's own words for the order that a report answers, or NULL */
    enum own_kind own_kind;
};

struct crew_speech {
    enum speaker speaker;
    struct sentence words; /* They are empty when the crew says nothing, as after "very well" */
};

struct crew_speech phrasebook_speak(const struct phrasebook *phrasebook, const struct report *report,
                                    struct manner manner);

/* Returns the words of a report, in the usual manner. */
struct sentence phrasebook_say(const struct phrasebook *phrasebook, const struct report *report);
