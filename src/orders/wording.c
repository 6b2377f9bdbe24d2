/* The crew's sentences, filled in from crew.ini. */
#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "book.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "spell.h"

/* What a wording's names in braces stand for. */
struct blanks {
    enum side side;
    int number;
    enum bell bell;
    const char *order;
    struct report report;
};

static const char *const BLANKS[] = {"side", "angle", "degrees", "course",  "buoy",     "knots",
                                     "bell", "order", "blasts",  "board",   "yards",    "feet",
                                     "time", "drift", "name",    "drawing", "whistles", NULL};

enum blank {
    BLANK_SIDE,
    BLANK_ANGLE,
    BLANK_DEGREES,
    BLANK_COURSE,
    BLANK_BUOY,
    BLANK_KNOTS,
    BLANK_BELL,
    BLANK_ORDER,
    BLANK_BLASTS,
    BLANK_BOARD,
    BLANK_YARDS,
    BLANK_FEET,
    BLANK_TIME,
    BLANK_DRIFT,
    BLANK_NAME,
    BLANK_DRAWING,
    BLANK_WHISTLES,
};

/* Rounded as a person would: the farther, the more roughly. */
static struct sentence spell_yards(int yards)
{
    const int step = yards < 100 ? 5 : yards < 1000 ? 50 : 100;
    yards = (yards + step / 2) / step * step;
    struct sentence words = {""};
    if (yards >= 1000)
        text_format(words.text, sizeof words.text, "%s thousand", spell_count(yards / 1000).text);
    if (yards % 1000 >= 100)
        text_append(words.text, sizeof words.text, "%s%s hundred", words.text[0] ? " " : "",
                    spell_count(yards % 1000 / 100).text);
    if (yards % 100 > 0 || yards == 0)
        sentence_add(&words, " ", spell_count(yards % 100).text);
    sentence_add(&words, " ", "yards");
    return words;
}

static struct sentence spell_measure(enum blank blank, const struct report *report)
{
    struct sentence words = {""};
    if (blank == BLANK_YARDS)
        return spell_yards(report->yards);
    if (blank == BLANK_TIME)
        return report->seconds < 95 ? spell_amount((report->seconds + 5) / 10 * 10, "second")
                                    : spell_amount((report->seconds + 30) / 60, "minute");
    if (blank == BLANK_FEET)
        text_format(words.text, sizeof words.text, "%s feet", spell_count(report->feet).text);
    else
        text_format(words.text, sizeof words.text, "%s point %s knots",
                    spell_count(report->tenths_kn / 10).text, spell_count(report->tenths_kn % 10).text);
    return words;
}

static struct sentence spell_blank(enum blank blank, const struct blanks *blanks)
{
    struct sentence words = {""};
    switch (blank) {
    case BLANK_ANGLE:
        return spell_angle(blanks->number);
    case BLANK_DEGREES:
        return spell_amount(blanks->number, "degree");
    case BLANK_COURSE:
        return spell_digits(blanks->number, 3);
    case BLANK_BUOY:
        return spell_digits(blanks->number, 1);
    case BLANK_KNOTS:
        return spell_amount(blanks->number, "knot");
    case BLANK_BLASTS:
        return spell_blasts(blanks->report.order.number);
    case BLANK_WHISTLES:
        return spell_amount(blanks->report.order.number, "whistle");
    case BLANK_YARDS:
    case BLANK_FEET:
    case BLANK_TIME:
    case BLANK_DRIFT:
        return spell_measure(blank, &blanks->report);
    case BLANK_NAME:
        sentence_add(&words, "", blanks->report.name);
        break;
    case BLANK_DRAWING:
        sentence_add(&words, "", blanks->side == SIDE_NONE ? "steady bearing" : "drawing");
        sentence_add(&words, " ", spell_side(blanks->side));
        break;
    case BLANK_BOARD:
        sentence_add(&words, "", spell_board((enum side)blanks->report.order.number));
        break;
    case BLANK_SIDE:
        sentence_add(&words, "", spell_side(blanks->side));
        break;
    case BLANK_BELL:
        sentence_add(&words, "", spell_bell(blanks->bell));
        break;
    case BLANK_ORDER:
        sentence_add(&words, "", blanks->order ? blanks->order : "");
        break;
    }
    return words;
}

static enum status fill(const char *text, const struct blanks *blanks, struct sentence *out_sentence,
                        struct why *why)
{
    *out_sentence = (struct sentence){""};
    for (;;) {
        int length = (int)strcspn(text, "{");
        if (!text_append(out_sentence->text, sizeof out_sentence->text, "%.*s", length, text))
            return why_bad_input(why, "the sentence is longer than %zu bytes", sizeof out_sentence->text - 1);
        if (!text[length])
            return STATUS_OK;
        text += length + 1;
        length = (int)strcspn(text, "}");
        if (!text[length])
            return why_bad_input(why, "the { is not closed");
        char name[32];
        text_format(name, sizeof name, "%.*s", length, text);
        int blank;
        TRY(text_to_choice(name, "a name in braces", BLANKS, &blank, why));
        const struct sentence words = spell_blank((enum blank)blank, blanks);
        sentence_add(out_sentence, "", words.text);
        text += length + 1;
        text += !words.text[0] && *text == ' ';
    }
}

static struct wording *find(const struct phrasebook *book, const char *section, const char *key)
{
    for (size_t i = 0; i < book->wording_count; i++)
        if (text_same(book->wordings[i].key, key) && text_same(book->wordings[i].section, section))
            return &book->wordings[i];
    return NULL;
}

static enum status take_wording(const char *section, const char *key, const char *value, void *context,
                                struct why *why)
{
    const struct phrasebook *book = context;
    struct wording *wording = find(book, section, key);
    if (!wording) {
        struct suggestion suggestion = {.word = key};
        for (size_t i = 0; i < book->wording_count; i++)
            if (text_same(book->wordings[i].section, section))
                suggestion_offer(&suggestion, book->wordings[i].key);
        why_set(why, "[%s] has no key \"%s\"", section, key);
        suggestion_explain(&suggestion, why);
        return STATUS_BAD_INPUT;
    }
    if (wording->text)
        return why_bad_input(why, "%s is given twice", key);
    wording->text = memory_copy_text(value);
    struct sentence trial;
    return fill(value, &(struct blanks){0}, &trial, why);
}

static void expect(struct phrasebook *book, const char *section, const char *key)
{
    ARRAY_PUSH(book->wordings, book->wording_count, ((struct wording){section, key, NULL}));
}

enum status wording_read(const struct document *document, struct phrasebook *book, struct why *why)
{
    static const char *const parts[] = {"rudder",    "amidships",
                                        "increase",  "ease",
                                        "shift",     "meet_her",
                                        "steer",     "come_to",
                                        "steady_on", "steady_on_after_rudder",
                                        "steady",    "steady_as_she_goes",
                                        "bell",      "turns"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        expect(book, "part", parts[i]);
    for (enum order_kind kind = ORDER_CONN; kind <= ORDER_EXIT; kind++)
        expect(book, "answer", order_kind_name(kind));
    for (enum report_kind kind = REPORT_SAY_AGAIN; kind < REPORT_KIND_COUNT; kind++)
        expect(book, "report", report_kind_name(kind));
    expect(book, "report", "engines_answer_turns");
    expect(book, "report", "rudder_is_amidships");

    TRY(document_each_key(document, take_wording, book, why));
    for (size_t i = 0; i < book->wording_count; i++)
        if (!book->wordings[i].text)
            return why_bad_input(why, "%s: [%s] lacks %s", document->name, book->wordings[i].section,
                                 book->wordings[i].key);
    return STATUS_OK;
}

static struct sentence say(const struct phrasebook *book, const char *section, const char *key,
                           struct blanks blanks)
{
    const struct wording *wording = find(book, section, key);
    assert(wording);
    struct sentence sentence;
    struct why why;
    /* Checked when it was read: all that can go wrong now is that a long sentence is cut short. */
    (void)fill(wording->text, &blanks, &sentence, &why);
    return sentence;
}

static struct sentence say_conning_order(const struct phrasebook *book, const struct order *order)
{
    static const char *const rudder_keys[] = {NULL, "rudder", "increase", "ease", "shift", "meet_her"};
    static const char *const course_keys[] = {NULL, "steer", "steady_on", "steady", "steady_as_she_goes"};
    struct sentence parts = {""};
    if (order->rudder.verb != RUDDER_NONE) {
        const bool amidships = order->rudder.verb == RUDDER_SET && order->rudder.degrees == 0;
        parts = say(book, "part", amidships ? "amidships" : rudder_keys[order->rudder.verb],
                    (struct blanks){.side = order->rudder.side, .number = order->rudder.degrees});
    }
    if (order->course.verb != COURSE_NONE) {
        const char *key = course_keys[order->course.verb];
        if (order->course.side != SIDE_NONE)
            key = "come_to";
        else if (order->course.verb == COURSE_STEADY_ON && order->rudder.verb != RUDDER_NONE)
            key = "steady_on_after_rudder";
        const struct blanks blanks = {.side = order->course.side, .number = order->course.degrees};
        sentence_add(&parts, ", ", say(book, "part", key, blanks).text);
    }
    if (order->engine.verb != ENGINE_NONE) {
        const struct blanks blanks = {.bell = order->engine.bell, .number = order->engine.knots};
        sentence_add(&parts, ", ",
                     say(book, "part", order->engine.verb == ENGINE_BELL ? "bell" : "turns", blanks).text);
    }
    return parts;
}

static struct sentence say_answer(const struct phrasebook *book, const struct order *order)
{
    static const enum report_kind refusals[ORDER_CONN] = {REPORT_SAY_AGAIN, REPORT_ILLEGAL_HEADING,
                                                          REPORT_ILLEGAL_RUDDER};
    if (order_is_refusal(order))
        return say(book, "report", report_kind_name(refusals[order->kind]), (struct blanks){0});
    const struct sentence parts = say_conning_order(book, order);
    return say(book, "answer", order_kind_name(order->kind),
               (struct blanks){.number = order->number, .order = parts.text, .report.order = *order});
}

static struct sentence say_report(const struct phrasebook *book, const struct report *report)
{
    const char *key = report_kind_name(report->kind);
    struct blanks blanks = {.side = report->side,
                            .number = report->degrees,
                            .bell = report->order.engine.bell,
                            .report = *report};
    if (report->kind == REPORT_ENGINES_ANSWER && report->order.engine.verb == ENGINE_TURNS) {
        key = "engines_answer_turns";
        blanks.number = report->order.engine.knots;
    } else if (report->kind == REPORT_RUDDER_IS && report->side == SIDE_NONE) {
        key = "rudder_is_amidships";
    }
    return say(book, "report", key, blanks);
}

struct sentence phrasebook_say(const struct phrasebook *book, const struct report *report)
{
    struct sentence sentence =
        report->kind == REPORT_REPEAT_BACK ? say_answer(book, &report->order) : say_report(book, report);
    for (char *start = sentence.text; start; start = strstr(start, ". ") ? strstr(start, ". ") + 2 : NULL)
        *start = (char)toupper((unsigned char)*start);
    return sentence;
}
