/* The recognizer's word graph against the parser, and grammars that a school has edited badly. */
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/document.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/orders/word_graph.h"
#include "support/support.h"

enum {
    SHORT_FORM_WORDS = 4,
    ROUTES_PER_ARC = 4,
};

struct walk {
    struct phrasebook *phrasebook;
    struct word_graph graph;
    size_t *first_arcs;        /* For each state, and one more */
    struct sentence *words_to; /* For each state */
    bool kinds_seen[ORDER_EXIT + 1];
    size_t form_count;
};

static void check_form(struct walk *walk, const char *words, enum word_ending ending)
{
    const struct order order = phrasebook_parse(walk->phrasebook, words, NULL);
    const bool first_of_kind = !walk->kinds_seen[order.kind];
    walk->kinds_seen[order.kind] = true;
    if ((order.kind == ORDER_NOT_UNDERSTOOD) != (ending == ENDING_REFUSED))
        fail_msg("the graph and the parser disagree about \"%s\"", words);
    /* What follows is slower, and does not depend on the words' exact choice. */
    if (walk->form_count++ % 97 != 0 && !first_of_kind)
        return;
    struct why why = {""};
    phrasebook_parse(walk->phrasebook, words, &why);
    assert_int_equal(why.text[0] != '\0', order_is_refusal(&order));
    assert_null(strstr(why.text, "do not make an order"));
    const struct order again = phrasebook_parse(walk->phrasebook, order_words(&order).text, NULL);
    if (!order_same(&order, &again))
        fail_msg("\"%s\" changes when it is written as \"%s\"", words, order_words(&order).text);
}

static void visit(struct walk *walk, int state, struct sentence words, int words_left)
{
    if (walk->graph.endings[state] != ENDING_NONE)
        check_form(walk, words.text, walk->graph.endings[state]);
    for (size_t i = walk->first_arcs[state]; i < walk->first_arcs[state + 1] && words_left > 0; i++) {
        struct sentence longer = words;
        sentence_add(&longer, " ", walk->graph.arcs[i].word);
        visit(walk, walk->graph.arcs[i].to, longer, words_left - 1);
    }
}

/* Takes the words that lead to a state, then the arc, and then arcs at random, checking at every ending. */
static void follow_arc(struct walk *walk, GRand *random, struct sentence words, size_t arc)
{
    for (;;) {
        const int state = walk->graph.arcs[arc].to;
        sentence_add(&words, " ", walk->graph.arcs[arc].word);
        if (!walk->words_to[state].text[0] || g_rand_boolean(random))
            walk->words_to[state] = words;
        if (walk->graph.endings[state] != ENDING_NONE)
            check_form(walk, words.text, walk->graph.endings[state]);
        if (walk->first_arcs[state] == walk->first_arcs[state + 1])
            return;
        arc =
            (size_t)g_rand_int_range(random, (int)walk->first_arcs[state], (int)walk->first_arcs[state + 1]);
    }
}

/* Joined orders run to billions of forms. So it takes every form of a few words, and then several routes
 * through each arc of the graph. The states are numbered so that every arc leads to a later one. */
static void every_form_parses_to_an_order_or_a_named_refusal(void **state)
{
    (void)state;
    struct walk walk = {0};
    struct why why;
    const struct vocabulary vocabulary = {{[NEED_NAVIGATOR] = true,
                                           [NEED_VESSELS] = true,
                                           [NEED_TWIN_SCREWS] = true,
                                           [NEED_THRUSTERS] = true,
                                           [NEED_OUTBOARD] = true,
                                           [NEED_TUGS] = true,
                                           [NEED_RADAR] = true,
                                           [NEED_PLOTTER] = true,
                                           [NEED_LINES] = true,
                                           [NEED_ANCHORS] = true},
                                          {"tug Osprey"},
                                          1,
                                          {"Light N"},
                                          1,
                                          {"Heron"},
                                          1,
                                          OWN_SUBMARINE};
    assert_ok(phrasebook_load_for(&vocabulary, NULL, &walk.phrasebook, &why), &why);
    walk.graph = word_graph_of(walk.phrasebook);
    walk.words_to = memory_new((size_t)walk.graph.state_count, sizeof *walk.words_to);
    walk.first_arcs = memory_new((size_t)walk.graph.state_count + 1, sizeof *walk.first_arcs);
    for (size_t i = 0; i < walk.graph.arc_count; i++)
        for (int later = walk.graph.arcs[i].from + 1; later <= walk.graph.state_count; later++)
            walk.first_arcs[later]++;
    visit(&walk, 0, (struct sentence){""}, SHORT_FORM_WORDS);
    /* Most random headings are illegal, so these kinds could be missed. */
    check_form(&walk, "chart leg three five zero", ENDING_ORDER);
    check_form(&walk, "cross out three five zero", ENDING_ORDER);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < walk.graph.arc_count * ROUTES_PER_ARC; i++)
        follow_arc(&walk, random, walk.words_to[walk.graph.arcs[i / ROUTES_PER_ARC].from],
                   i / ROUTES_PER_ARC);
    print_message("%zu forms\n", walk.form_count);
    for (size_t kind = 0; kind < COUNT_OF(walk.kinds_seen); kind++)
        if (!walk.kinds_seen[kind])
            fail_msg("no words give kind %zu", kind);
    free(walk.words_to);
    free(walk.first_arcs);
    word_graph_free(&walk.graph);
    phrasebook_free(walk.phrasebook);
}

static enum status load_with_grammar(const char *grammar, struct phrasebook **out_phrasebook, struct why *why)
{
    struct document crew;
    assert_ok(document_read(path_resource("grammar/crew.ini").text, &crew, why), why);
    support_write("school/crew.ini", crew.text);
    document_free(&crew);
    return phrasebook_load(path_parent(support_write("school/orders.gram", grammar).text).text,
                           out_phrasebook, why);
}

static void a_grammar_that_allows_a_form_with_no_meaning_does_not_load(void **state)
{
    (void)state;
    static const char *const table[][2] = {
        {"\npublic <u> = zoom {order=zoom} | hello;", "words that no tag makes an order or a refusal"},
        {"\npublic <u> = zoom {refuse=no} in;", "no word may follow {refuse=no}"},
        {"\npublic <u> = <missing>;", "there is no rule <missing>"},
        {"\npublic <u> = zoom <u> {order=zoom};", "a rule may not contain itself"},
        {"\npublic <u> = zoom {order=zom};", "zom"},
        {"\npublic <u> = (zoom {order=zoom};", "a ')' is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        struct phrasebook *phrasebook;
        struct why why;
        assert_int_equal(load_with_grammar(table[i][0], &phrasebook, &why), STATUS_BAD_INPUT);
        assert_contains(why.text, "orders.gram:2: ");
        assert_contains(why.text, table[i][1]);
    }
}

static void a_school_can_add_its_own_words(void **state)
{
    (void)state;
    struct phrasebook *phrasebook;
    struct why why;
    assert_ok(
        load_with_grammar("public <u> = port {side=left} ten {add=10} {rudder=set};\r\n", &phrasebook, &why),
        &why);
    const struct order order = phrasebook_parse(phrasebook, "Port 10", NULL);
    assert_string_equal(order_words(&order).text, "left ten degrees rudder");
    phrasebook_free(phrasebook);
}

static void every_order_goes_to_whoever_carries_it_out(void **state)
{
    (void)state;
    static const struct {
        const char *words;
        enum order_class class;
    } cases[] = {
        {"steer course 400", ORDER_CLASS_REFUSAL},
        {"left full rudder", ORDER_CLASS_HELM},
        {"mind your helm", ORDER_CLASS_HELM},
        {"very well", ORDER_CLASS_ACKNOWLEDGMENT},
        {"navigator bridge report position", ORDER_CLASS_NAVIGATOR},
        {"sound one short blast", ORDER_CLASS_SIGNAL},
        {"man overboard port side", ORDER_CLASS_ALARM},
        {"propose two whistles", ORDER_CLASS_SIGNAL},
        {"binoculars", ORDER_CLASS_DISPLAY},
        {"sub view", ORDER_CLASS_DISPLAY},
        {"exit program", ORDER_CLASS_EXIT},
    };
    struct phrasebook *phrasebook;
    struct why why;
    assert_ok(phrasebook_load(NULL, &phrasebook, &why), &why);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (order_class(phrasebook_parse(phrasebook, cases[i].words, NULL).kind) != cases[i].class)
            fail_msg("\"%s\" is in the wrong class", cases[i].words);
    phrasebook_free(phrasebook);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_parses_to_an_order_or_a_named_refusal),
        cmocka_unit_test(a_grammar_that_allows_a_form_with_no_meaning_does_not_load),
        cmocka_unit_test(a_school_can_add_its_own_words),
        cmocka_unit_test(every_order_goes_to_whoever_carries_it_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
