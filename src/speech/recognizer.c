#include "ood/speech/recognizer.h"

#include <stdlib.h>

#include "decoder.h"
#include "ood/base/memory.h"
#include "ood/base/path.h"
#include "ood/base/text.h"
#include "ood/orders/word_graph.h"

#define ORDERS "orders"

enum {
    BABBLE_COST = 100,
    WORST_FIT = -70,
};

struct recognizer {
    const struct phrasebook *book;
    struct decoder *decoder;
    struct word_graph graph;
};

static int state_of(int graph_state)
{
    return graph_state == 0 ? NETWORK_START : graph_state + 1;
}

static void set_orders(struct recognizer *recognizer)
{
    const struct word_graph *graph = &recognizer->graph;
    const int babbling = graph->state_count + 1;
    struct network network = {.state_count = babbling + 1};
    for (size_t i = 0; i < graph->arc_count; i++)
        network_add(&network, state_of(graph->arcs[i].from), state_of(graph->arcs[i].to), graph->arcs[i].word,
                    0);
    for (int state = 0; state < graph->state_count; state++)
        if (graph->endings[state] != ENDING_NONE)
            network_add(&network, state_of(state), NETWORK_END, NULL, 0);
    network_add_babble(&network, NETWORK_START, babbling, BABBLE_COST);
    network_add_babble(&network, babbling, babbling, BABBLE_COST);
    network_add(&network, babbling, NETWORK_END, NULL, 0);
    decoder_set_network(recognizer->decoder, ORDERS, &network);
}

enum status recognizer_open(const struct phrasebook *book, struct recognizer **out_recognizer,
                            struct why *why)
{
    *out_recognizer = NULL;
    const struct path dictionary = path_join(phrasebook_folder(book), "orders.dict");
    struct decoder *decoder;
    TRY(decoder_open(dictionary.text, &decoder, why));
    struct recognizer *recognizer = memory_new(1, sizeof *recognizer);
    *recognizer = (struct recognizer){book, decoder, word_graph_of(book)};
    for (size_t i = 0; i < recognizer->graph.arc_count; i++) {
        const char *word = recognizer->graph.arcs[i].word;
        if (!decoder_knows(decoder, word)) {
            recognizer_close(recognizer);
            return why_bad_input(why, "%s: there is no pronunciation of \"%s\"", dictionary.text, word);
        }
    }
    set_orders(recognizer);
    *out_recognizer = recognizer;
    return STATUS_OK;
}

void recognizer_close(struct recognizer *recognizer)
{
    if (!recognizer)
        return;
    decoder_close(recognizer->decoder);
    word_graph_free(&recognizer->graph);
    free(recognizer);
}

struct hearing recognizer_hear(struct recognizer *recognizer, const struct clip *clip,
                               const struct speech_context *context)
{
    (void)context;
    const struct cepstra cepstra = cepstra_of(clip);
    if (cepstra.count == 0)
        return (struct hearing){.reason = "nothing was said"};
    struct decoded_path path;
    decoder_search(recognizer->decoder, ORDERS, cepstra.frames, cepstra.count, &path);
    free(cepstra.frames);
    struct hearing hearing = {.meant_as_order = true};
    for (size_t i = 0; i < path.count; i++) {
        const struct segment *segment = &path.segments[i];
        if (segment->kind == SEGMENT_BABBLE || segment->score < WORST_FIT * (int)segment->frame_count)
            return (struct hearing){.reason = "it did not sound like an order"};
        if (segment->kind == SEGMENT_WORD)
            text_append(hearing.words.text, sizeof hearing.words.text, "%s%s",
                        hearing.words.text[0] ? " " : "", segment->word);
    }
    struct why why = {""};
    hearing.order = phrasebook_parse(recognizer->book, hearing.words.text, &why);
    text_copy(hearing.reason, sizeof hearing.reason, why.text);
    return hearing;
}
