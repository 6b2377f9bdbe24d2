/* The grammar as the smallest deterministic automaton over words, which is what a recognizer searches. */
#pragma once

#include <stddef.h>

#include "ood/orders/phrasebook.h"

struct word_arc {
    int from, to;
    const char *word; /* Lasts as long as the phrasebook */
};

/* State 0 is the start. There are no cycles, and arcs are sorted by `from`. */
struct word_graph {
    struct word_arc *arcs;
    size_t arc_count;
    bool *may_end; /* For each state */
    int state_count;
};

struct word_graph word_graph_of(const struct phrasebook *book);
void word_graph_free(struct word_graph *graph);
