#include "ood/orders/standard_form.h"

#include <string.h>

#include "form_match.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "phrasebook_state.h"
#include "spell.h"

/* A phrasebook with no names reads an aid's name only after these words. */
#define BEFORE_AID "the aid "

enum {
    LONGEST_CALLEE_WORDS = 3 /* As in "outbound fishing boat" */
};

bool standard_form_fits(const struct phrasebook *book, const struct order *order, const char *said)
{
    const char *space = strrchr(order->name, ' ');
    struct said heard = {.name_end = space            ? space + 1
                                     : order->name[0] ? order->name
                                                      : NULL,
                         .barred = order->engine.telegraph != 0 ? WHEN_BELLS : WHEN_TELEGRAPH};
    return tokenize(said, &heard.words) && heard.words.count > 0 &&
           (forms_order_ends(&book->forms, &heard) >> heard.words.count & 1);
}

static int count_shared_words(const char *text, const struct word_list *said)
{
    struct word_list words;
    int shared = 0;
    tokenize(text, &words);
    for (size_t i = 0; i < words.count; i++) {
        bool found = false;
        for (size_t j = 0; j < said->count; j++)
            found |= strcmp(words.words[i], said->words[j]) == 0;
        shared += found;
    }
    return shared;
}

static bool means(const struct phrasebook *book, const char *text, const struct order *order)
{
    const struct order meant = phrasebook_parse(book, text, NULL);
    return order_same(&meant, order);
}

struct wording {
    struct sentence words;
    const struct form *form; /* NULL when no form has the meaning, and the words are the canonical ones */
};

/* A vessel that was called by her kind, as "outbound tug", leaves no name in the order. */
static struct sentence word_callee(const struct phrasebook *book, const struct order *order,
                                   const struct word_list *said)
{
    struct sentence callee = sentence_format("%s", order->name[0] ? order->name : "vessel");
    struct sentence start = {""};
    for (size_t i = 0; i < said->count && i < LONGEST_CALLEE_WORDS; i++) {
        sentence_add(&start, " ", said->words[i]);
        const struct order call =
            phrasebook_parse(book, sentence_format("%s this is the submarine over", start.text).text, NULL);
        if (!order->name[0] && !call.name[0] && call.kind == ORDER_RADIO_CALL)
            callee = start;
    }
    return callee;
}

/* A form that the help lists comes before any other, and then the one that keeps the most of what was said.
 */
static struct wording word_part(const struct phrasebook *book, const struct order *part,
                                const struct word_list *said, enum own_kind own_kind)
{
    const bool is_deck = order_class(part->kind) == ORDER_CLASS_DECK;
    const struct sentence tug = sentence_format("tug %s", part->name);
    const int number = (is_deck ? part->number % 100 : 0) + part->rudder.degrees + abs(part->engine.knots) +
                       (part->course.verb == COURSE_CHANGE_BY ? part->course.degrees : 0);
    const struct sentence callee = word_callee(book, part, said);
    const struct sentence aid = sentence_format(BEFORE_AID "%s", part->name);
    const struct sentence count = spell_count(number);
    const struct sentence buoy = spell_digits(part->number, 2);
    const struct sentence course = spell_course(part->thruster.verb == OUTBOARD_TRAIN ? part->thruster.amount
                                                : part->kind == ORDER_CONN            ? part->course.degrees
                                                                                      : part->number,
                                                part->course.and_a_half);
    /* One degree and one knot have lines of their own. */
    const struct fillers fillers = {{[SLOT_COURSE] = course.text,
                                     [SLOT_NUMBER] = number > 1 || is_deck ? count.text : NULL,
                                     [SLOT_BUOY] = buoy.text,
                                     [SLOT_VESSEL] = callee.text,
                                     [SLOT_AID] = aid.text,
                                     [SLOT_TUG] = tug.text}};
    struct wording best = {order_words(part), NULL};
    int best_rank = -1;
    for (size_t i = 0; i < book->forms.count; i++) {
        const struct form *form = &book->forms.items[i];
        struct sentence words;
        if (form->kind == FORM_CALL || !form_suits(form, own_kind) ||
            !form_spell(form, 0, &fillers, &words) || !means(book, words.text, part))
            continue;
        const int rank =
            count_shared_words(words.text, said) + (form->kind == FORM_SAY ? INPUT_MAX_WORDS : 0);
        if (rank > best_rank) {
            best = (struct wording){words, form};
            best_rank = rank;
        }
    }
    return best;
}

/* The station is called only if the officer began to call it, since leaving the call out is no fault. */
static struct sentence word_call(const struct forms *forms, const char *station, const struct word_list *said)
{
    struct sentence call = {""};
    for (const struct form *form = forms->items; form < forms->items + forms->count; form++)
        if (form->kind == FORM_CALL && form->station == station && said->count > 0 &&
            (g_str_has_prefix(said->words[0], form->terms[0].word) ||
             g_str_has_prefix(form->terms[0].word, said->words[0])))
            form_spell(form, 0, &sample_fillers, &call);
    return call;
}

struct sentence standard_form_of(const struct phrasebook *book, const struct order *order, const char *said,
                                 enum own_kind own_kind)
{
    struct word_list words;
    tokenize(said, &words);
    const bool is_conn = order->kind == ORDER_CONN;
    struct order course = {.kind = ORDER_CONN, .course = order->course};
    text_copy(course.name, sizeof course.name, order->name);
    const struct {
        bool given;
        struct order order;
    } parts[] = {
        {!is_conn, *order},
        {is_conn && order->belays_last, {.kind = ORDER_BELAY}},
        {is_conn && order->rudder.verb != RUDDER_NONE, {.kind = ORDER_CONN, .rudder = order->rudder}},
        {is_conn && order->course.verb != COURSE_NONE, course},
        {is_conn && order->engine.verb != ENGINE_NONE, {.kind = ORDER_CONN, .engine = order->engine}},
        {is_conn && order->other_engine.verb != ENGINE_NONE,
         {.kind = ORDER_CONN, .engine = order->other_engine}},
        {is_conn && order->thruster.verb != THRUST_NONE, {.kind = ORDER_CONN, .thruster = order->thruster}},
    };
    struct sentence whole = {""};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!parts[i].given)
            continue;
        const struct wording part = word_part(book, &parts[i].order, &words, own_kind);
        if (!whole.text[0] && part.form)
            whole = word_call(&book->forms, part.form->station, &words);
        sentence_add(&whole, ", ", part.words.text);
    }
    g_autoptr(GString) text =
        g_string_new(means(book, whole.text, order) ? whole.text : order_words(order).text);
    const bool is_unnamed = strcmp(order->name, "buoy") == 0 || strcmp(order->name, "beacon") == 0;
    g_string_replace(text, BEFORE_AID, is_unnamed ? "the " : "", 1);
    return sentence_format("%s", text->str);
}
