/* A second, small search: what was heard against everything one word away from it that means something else.
 * PocketSphinx gives no confidence for a grammar, and scores from two searches cannot be compared, so the
 * rivals race in one search with a head start. */
#pragma once

#include "decoder.h"
#include "ood/orders/word_graph.h"
#include "ood/speech/recognizer.h"

/* By how much what was heard must beat each kind of rival. A negative margin makes the rival prove itself. */
struct margins {
    int other_order;
    int unlikely_course; /* One that is not in the context, when the one heard is */
    int extra_word; /* A word said twice, a fourth digit or a change of mind, which no order has room for */
};

struct race {
    struct decoder *decoder;
    const struct phrasebook *book;
    const struct word_graph *graph;
    const struct speech_context *context; /* May be NULL */
    struct margins margins;
};

/* The words of the winner, which are those of `heard` unless it is in doubt. */
struct sentence rivals_race(const struct race *race, const struct decoded_path *heard,
                            const struct cepstra *cepstra);
