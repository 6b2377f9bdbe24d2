#include "rivals.h"

#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"

#define RIVALS "rivals"

enum {
    NO_STATE = -1
};

/* What most often comes in a slip of the tongue and changes what was meant. */
static const char *const EXTRA_WORDS[] = {"zero",  "one",   "two",  "three", "four",  "five", "six",
                                          "seven", "eight", "nine", "left",  "right", "no",   "not"};

/* The network is two chains of the words heard. A rival's arc crosses from the first to the second. */
struct builder {
    const struct race *race;
    const char *words[PATH_MAX_SEGMENTS];
    int count;
    struct order order;
    struct network network;
};

static int before_edit(int place)
{
    return place == 0 ? NETWORK_START : 2 * place + 1;
}

static int after_edit(int place)
{
    return 2 * place + 2;
}

static int follow(const struct word_graph *graph, int state, const char *word)
{
    for (size_t i = 0; i < graph->arc_count && graph->arcs[i].from <= state; i++)
        if (graph->arcs[i].from == state && strcmp(graph->arcs[i].word, word) == 0)
            return graph->arcs[i].to;
    return NO_STATE;
}

static bool is_likely(const struct speech_context *context, const struct order *order)
{
    const bool names_a_leg = order->kind == ORDER_CROSS_OUT || order->kind == ORDER_CHART_LEG;
    if (!context ||
        !(names_a_leg || order->course.verb == COURSE_STEER || order->course.verb == COURSE_STEADY_ON))
        return false;
    for (size_t i = 0; i < context->course_count; i++)
        if (context->courses_deg[i] % 360 == (names_a_leg ? order->number : order->course.degrees))
            return true;
    return false;
}

/* Costs cannot be negative, so a head start is a smaller handicap than that of the words heard. */
static void add_rival(struct builder *builder, int place, const char *word, int resume, int margin)
{
    const int to = !word && resume == builder->count ? NETWORK_END : after_edit(resume);
    network_add(&builder->network, before_edit(place), to, word, builder->race->margins.other_order - margin);
}

/* The words from `place` up to `resume` give way to `word`, which may be NULL and leads to `state`. */
static void offer_edit(struct builder *builder, int place, const char *word, int resume, int state)
{
    const struct race *race = builder->race;
    for (int i = resume; i < builder->count && state != NO_STATE; i++)
        state = follow(race->graph, state, builder->words[i]);
    if (state == NO_STATE || race->graph->endings[state] != ENDING_ORDER)
        return;
    struct sentence edited = {""};
    for (int i = 0; i <= builder->count; i++)
        text_append(edited.text, sizeof edited.text, "%s %s ", i == place && word ? word : "",
                    i < place || (i >= resume && i < builder->count) ? builder->words[i] : "");
    const struct order rival = phrasebook_parse(race->book, edited.text, NULL);
    if (order_same(&rival, &builder->order) ||
        (order_is_refusal(&rival) && order_is_refusal(&builder->order)))
        return;
    const bool unlikely = is_likely(race->context, &builder->order) && !is_likely(race->context, &rival);
    add_rival(builder, place, word, resume,
              unlikely ? race->margins.unlikely_course : race->margins.other_order);
}

static void offer_edits(struct builder *builder, int place, int state)
{
    const struct race *race = builder->race;
    const bool more = place < builder->count;
    for (size_t i = 0; i < race->graph->arc_count; i++) {
        const struct word_arc *arc = &race->graph->arcs[i];
        if (arc->from != state)
            continue;
        offer_edit(builder, place, arc->word, place, arc->to);
        if (more)
            offer_edit(builder, place, arc->word, place + 1, arc->to);
    }
    if (more)
        offer_edit(builder, place, NULL, place + 1, state);
    for (size_t i = 0; i < COUNT_OF(EXTRA_WORDS); i++)
        if (decoder_knows(race->decoder, EXTRA_WORDS[i]))
            add_rival(builder, place, EXTRA_WORDS[i], place, race->margins.extra_word);
}

struct sentence rivals_race(const struct race *race, const struct decoded_path *heard,
                            const struct cepstra *cepstra)
{
    struct builder builder = {.race = race,
                              .order = phrasebook_parse(race->book, decoded_words(heard).text, NULL)};
    for (size_t i = 0; i < heard->count; i++)
        if (heard->segments[i].kind == SEGMENT_WORD)
            builder.words[builder.count++] = heard->segments[i].word;
    struct network *network = &builder.network;
    network->state_count = after_edit(builder.count) + 1;
    int state = 0;
    for (int place = 0; place < builder.count; place++) {
        offer_edits(&builder, place, state);
        network_add(network, before_edit(place), before_edit(place + 1), builder.words[place], 0);
        network_add(network, after_edit(place), after_edit(place + 1), builder.words[place], 0);
        state = follow(race->graph, state, builder.words[place]);
    }
    offer_edits(&builder, builder.count, state);
    network_add(network, before_edit(builder.count), NETWORK_END, NULL, race->margins.other_order);
    network_add(network, after_edit(builder.count), NETWORK_END, NULL, 0);
    decoder_set_network(race->decoder, RIVALS, network);
    struct decoded_path winner;
    decoder_search(race->decoder, RIVALS, cepstra->frames, cepstra->count, &winner);
    return decoded_words(&winner);
}
