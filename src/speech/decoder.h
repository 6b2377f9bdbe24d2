/* PocketSphinx, searching networks of words for the best path through some cepstra. */
#pragma once

#include "cepstra.h"
#include "ood/orders/words.h"

enum {
    PATH_MAX_SEGMENTS = 128,
    NETWORK_START = 0,
    NETWORK_END = 1,
};

/* Scores and costs are logarithms to the decoder's base, about ten to the natural one. */
struct network_arc {
    int from, to;
    const char *word; /* NULL takes no time */
    int cost;
};

/* Silence may come between any two words. */
struct network {
    struct network_arc *arcs;
    size_t arc_count;
    int state_count;
};

enum segment_kind {
    SEGMENT_WORD,
    SEGMENT_SILENCE,
    SEGMENT_BABBLE,
};

struct segment {
    enum segment_kind kind;
    char word[32];
    size_t first_frame, frame_count;
    int score; /* Zero if it fitted every frame better than anything else tried; otherwise negative */
};

/* Empty when no path reaches the end. */
struct decoded_path {
    struct segment segments[PATH_MAX_SEGMENTS];
    size_t count;
};

struct decoder;

enum status decoder_open(const char *dictionary, struct decoder **out_decoder, struct why *why);
void decoder_close(struct decoder *decoder);
bool decoder_knows(struct decoder *decoder, const char *word);

void network_add(struct network *network, int from, int to, const char *word, int cost);

/* Adds an arc for each speech sound, which stands for words that are not in the grammar. */
void network_add_babble(struct network *network, int from, int to, int cost);

/* Replaces any network of that name, and frees the arcs. The decoder must know every word. */
void decoder_set_network(struct decoder *decoder, const char *name, struct network *network);

void decoder_search(struct decoder *decoder, const char *network_name, const struct cepstrum *frames,
                    size_t count, struct decoded_path *out_path);

/* Without the silences and the babble. */
struct sentence decoded_words(const struct decoded_path *path);
