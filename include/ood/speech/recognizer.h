/* Sound to an order, or to a refusal: PocketSphinx, searching the phrasebook's grammar. */
#pragma once

#include "ood/orders/phrasebook.h"
#include "ood/speech/clip.h"

enum {
    CONTEXT_MAX_COURSES = 32
};

/* Courses that the officer is likely to order, such as the card's and the present heading. They can tip a
 * close call, and never overrule what was clearly said. */
struct speech_context {
    int courses_deg[CONTEXT_MAX_COURSES];
    size_t course_count;
};

struct hearing {
    struct order order;
    struct sentence words; /* As recognized, in lower case. After a refusal, only a guess, or empty */
    char reason[128];      /* For a refusal, such as "too quiet"; otherwise empty */
    bool meant_as_order;   /* False for noise and talk; true for an order, even a broken or doubtful one */
};

/* For one thread at a time. */
struct recognizer;

/* The phrasebook must outlast the recognizer. */
enum status recognizer_open(const struct phrasebook *book, struct recognizer **out_recognizer,
                            struct why *why);
void recognizer_close(struct recognizer *recognizer);

/* The result depends on the clip and the context alone, not on what was heard before. The context may be
 * NULL. */
struct hearing recognizer_hear(struct recognizer *recognizer, const struct clip *clip,
                               const struct speech_context *context);
