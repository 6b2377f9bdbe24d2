/* Reads standard.ini. */
#include "forms.h"

#include <stdio.h>
#include <string.h>

#include "ood/base/document.h"
#include "ood/base/memory.h"
#include "ood/base/path.h"
#include "ood/base/text.h"
#include "spell.h"

enum {
    MAX_FORMS = 4000
};

/* Each list is in the order of its enum. */
static const char *const SLOTS[] = {"{course}", "{number}", "{buoy}", "{vessel}", "{aid}", "{tug}", NULL};
static const char *const CONDITIONS[] = {"always",   "bells",     "telegraph", "twin_screws",   "thrusters",
                                         "outboard", "navigator", "vessels",   "legs",          "buoys",
                                         "query",    "tugs",      "lines",     "anchors",       "radar",
                                         "plotter",  "submarine", "warship",   "merchant_ship", NULL};
static const char *const KEYS[] = {"call", "say", "also", "when", NULL};

const struct fillers sample_fillers = {{[SLOT_COURSE] = "two seven zero",
                                        [SLOT_NUMBER] = "five",
                                        [SLOT_BUOY] = "two five",
                                        [SLOT_VESSEL] = "vessel",
                                        [SLOT_AID] = "the aid alpha",
                                        [SLOT_TUG] = "tug alpha"}};
const struct fillers blank_fillers = {{[SLOT_COURSE] = "‹course›",
                                       [SLOT_NUMBER] = "‹number›",
                                       [SLOT_BUOY] = "‹buoy›",
                                       [SLOT_VESSEL] = "‹vessel›",
                                       [SLOT_AID] = "‹aid›",
                                       [SLOT_TUG] = "‹tug›"}};

struct forms_reader {
    const struct phrasebook *book;
    struct forms *forms;
    struct form line; /* What the forms of the present line share */
};

bool form_spell(const struct form *form, size_t first, const struct fillers *fillers,
                struct sentence *out_words)
{
    *out_words = (struct sentence){""};
    for (const struct term *term = form->terms + first; term < form->terms + form->term_count; term++) {
        const char *text = term->slot == SLOT_NONE ? term->word : fillers->texts[term->slot];
        if (!text)
            return false;
        sentence_add(out_words, " ", sentence_format("%s%s", text, term->comma ? "," : "").text);
    }
    return true;
}

bool slot_is_name(enum slot slot)
{
    return slot == SLOT_VESSEL || slot == SLOT_AID || slot == SLOT_TUG;
}

struct names situation_names(const struct situation *situation, enum slot slot)
{
    const struct vocabulary *vocabulary = &situation->vocabulary;
    if (slot == SLOT_TUG)
        return (struct names){vocabulary->tugs, vocabulary->tug_count};
    if (slot == SLOT_VESSEL)
        return (struct names){vocabulary->vessels, vocabulary->vessel_count};
    return (struct names){vocabulary->aids, slot == SLOT_AID ? vocabulary->aid_count : 0};
}

bool form_suits(const struct form *form, enum own_kind kind)
{
    return form->condition < WHEN_SUBMARINE || form->condition == WHEN_SUBMARINE + kind;
}

bool form_is_offered(const struct form *form, const struct situation *situation)
{
    const bool holds[] = {[WHEN_ALWAYS] = true,
                          [WHEN_BELLS] = !situation->vocabulary.has[NEED_TELEGRAPH],
                          [WHEN_TELEGRAPH] = situation->vocabulary.has[NEED_TELEGRAPH],
                          [WHEN_TWIN_SCREWS] = situation->vocabulary.has[NEED_TWIN_SCREWS],
                          [WHEN_THRUSTERS] = situation->vocabulary.has[NEED_THRUSTERS],
                          [WHEN_OUTBOARD] = situation->vocabulary.has[NEED_OUTBOARD],
                          [WHEN_NAVIGATOR] = situation->vocabulary.has[NEED_NAVIGATOR],
                          [WHEN_VESSELS] = situation->vocabulary.has[NEED_VESSELS],
                          [WHEN_LEGS] = situation->has_legs,
                          [WHEN_BUOYS] = situation->has_buoys,
                          [WHEN_QUERY] = situation->query_stands,
                          [WHEN_TUGS] = situation->vocabulary.has[NEED_TUGS],
                          [WHEN_LINES] = situation->vocabulary.has[NEED_LINES],
                          [WHEN_ANCHORS] = situation->vocabulary.has[NEED_ANCHORS],
                          [WHEN_RADAR] = situation->vocabulary.has[NEED_RADAR],
                          [WHEN_PLOTTER] = situation->vocabulary.has[NEED_PLOTTER]};
    bool is_offered = form->condition < WHEN_SUBMARINE ? holds[form->condition]
                                                       : form_suits(form, situation->vocabulary.own_kind);
    for (const struct term *term = form->terms; term < form->terms + form->term_count; term++)
        is_offered &= !slot_is_name(term->slot) || situation_names(situation, term->slot).count > 0;
    return is_offered;
}

static enum status read_terms(struct forms *forms, const char *text, struct form *form, struct why *why)
{
    for (const char *at = text + strspn(text, " \t"); *at; at += strspn(at, " \t")) {
        if (*at == ',') {
            if (form->term_count > 0)
                form->terms[form->term_count - 1].comma = true;
            at++;
            continue;
        }
        g_autofree char *word = g_strndup(at, strcspn(at, " \t,"));
        at += strlen(word);
        int slot = SLOT_NONE;
        if (word[0] == '{')
            TRY(text_to_choice(word, "a blank", SLOTS, &slot, why));
        else if (word[strspn(word, "abcdefghijklmnopqrstuvwxyz")])
            return why_bad_input(why, "write \"%s\" as it is spoken, in lower-case words", word);
        ARRAY_PUSH(form->terms, form->term_count,
                   ((struct term){g_string_chunk_insert_const(forms->texts, word), (enum slot)slot, false}));
    }
    return form->term_count > 0 ? STATUS_OK : why_bad_input(why, "this line allows an order with no words");
}

static enum status add_form(struct forms_reader *reader, const char *text, struct why *why)
{
    struct forms *forms = reader->forms;
    if (forms->count == MAX_FORMS)
        return why_bad_input(why, "the file has more than %d wordings", MAX_FORMS);
    ARRAY_PUSH(forms->items, forms->count, reader->line);
    struct form *form = &forms->items[forms->count - 1];
    TRY(read_terms(forms, text, form, why));
    struct sentence sample;
    if (form->kind == FORM_CALL)
        return STATUS_OK;
    form_spell(form, 0, &sample_fillers, &sample);
    const struct order order = phrasebook_parse(reader->book, sample.text, NULL);
    return order_is_refusal(&order) ? why_bad_input(why, "\"%s\" is not an order in orders.gram", sample.text)
                                    : STATUS_OK;
}

/* Finds the bar or the bracket that ends the choice which starts at `at`, or else the end of the text. */
static const char *end_of_choice(const char *at)
{
    for (int depth = 0; *at && (depth > 0 || !strchr("|)]", *at)); at++)
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
    return at;
}

/* Puts each choice in turn in the place of the first group. A group in square brackets may be left out. */
static enum status expand(struct forms_reader *reader, const char *text, struct why *why)
{
    const char *open = text + strcspn(text, "([|)]");
    if (!*open)
        return add_form(reader, text, why);
    if (*open != '(' && *open != '[')
        return why_bad_input(why, "the '%c' is outside any brackets", *open);
    const char *close = end_of_choice(open + 1);
    while (*close == '|')
        close = end_of_choice(close + 1);
    if (*close != (*open == '(' ? ')' : ']'))
        return why_bad_input(why, "the '%c' is not closed", *open);
    for (const char *choice = open + 1; choice <= close + (*open == '[');) {
        const char *end = choice <= close ? end_of_choice(choice) : choice;
        g_autofree char *chosen =
            g_strdup_printf("%.*s %.*s %s", (int)(open - text), text, (int)(end - choice), choice, close + 1);
        TRY(expand(reader, chosen, why));
        choice = end + 1;
    }
    return STATUS_OK;
}

static enum status read_key(const struct row *row, const char *section, const char *key, const char *value,
                            void *context, struct why *why)
{
    (void)row;
    struct forms_reader *reader = context;
    struct form *line = &reader->line;
    if (!section[0])
        return why_bad_input(why, "a heading such as [Helm] must come first");
    const char *station = g_string_chunk_insert_const(reader->forms->texts, section);
    if (station != line->station)
        *line = (struct form){.station = station};
    int index;
    TRY(text_to_choice(key, "a key", KEYS, &index, why));
    if (index > FORM_ALSO) {
        TRY(text_to_choice(value, key, CONDITIONS, &index, why));
        line->condition = (enum condition)index;
        return STATUS_OK;
    }
    line->kind = (enum form_kind)index;
    line->line = g_string_chunk_insert_const(reader->forms->texts, value);
    return expand(reader, value, why);
}

enum status forms_load(const struct phrasebook *book, struct forms *out_forms, struct why *why)
{
    *out_forms = (struct forms){.texts = g_string_chunk_new(BUFSIZ)};
    const struct path path = path_join(phrasebook_folder(book), "standard.ini");
    if (!path_exists(path.text))
        return STATUS_OK;
    AUTO(document) document = {0};
    TRY(document_read(path.text, &document, why));
    return document_each_key(&document, read_key, &(struct forms_reader){.book = book, .forms = out_forms},
                             why);
}

void forms_free(struct forms *forms)
{
    for (size_t i = 0; i < forms->count; i++)
        free(forms->items[i].terms);
    free(forms->items);
    g_clear_pointer(&forms->texts, g_string_chunk_free);
}
