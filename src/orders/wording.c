/* The crew's sentences, filled in from crew.ini. */
#include <string.h>

#include "engine_words.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "phrasebook_state.h"
#include "spell.h"

/* These are the values of the placeholders, which are the names in braces in a wording. */
struct placeholder_values {
    enum side side;
    int number;
    bool and_a_half;
    enum bell bell;
    const char *order;
    enum speaker speaker;
    enum honorific address;
    enum own_kind own_kind;
    struct report report;
};

static const char *const PLACEHOLDERS[] = {
    "side",  "angle", "degrees", "course",  "buoy",    "knots",   "bell",       "order",    "blasts",
    "board", "yards", "feet",    "time",    "drift",   "name",    "drawing",    "whistles", "station",
    "sir",   "count", "keel",    "contact", "closest", "closing", "her_course", "own_ship", NULL};

enum placeholder {
    PLACEHOLDER_SIDE,
    PLACEHOLDER_ANGLE,
    PLACEHOLDER_DEGREES,
    PLACEHOLDER_COURSE,
    PLACEHOLDER_BUOY,
    PLACEHOLDER_KNOTS,
    PLACEHOLDER_BELL,
    PLACEHOLDER_ORDER,
    PLACEHOLDER_BLASTS,
    PLACEHOLDER_BOARD,
    PLACEHOLDER_YARDS,
    PLACEHOLDER_FEET,
    PLACEHOLDER_TIME,
    PLACEHOLDER_DRIFT,
    PLACEHOLDER_NAME,
    PLACEHOLDER_DRAWING,
    PLACEHOLDER_WHISTLES,
    PLACEHOLDER_STATION,
    PLACEHOLDER_SIR,
    PLACEHOLDER_COUNT,
    PLACEHOLDER_KEEL,
    PLACEHOLDER_CONTACT,
    PLACEHOLDER_CLOSEST,
    PLACEHOLDER_CLOSING,
    PLACEHOLDER_HER_COURSE,
    PLACEHOLDER_OWN_SHIP,
};

/* A longer distance is rounded more roughly, as a person would round it. */
static struct sentence spell_yards(int yards)
{
    const int step = yards < 100 ? 5 : yards < 1000 ? 50 : 100;
    yards = (yards + step / 2) / step * step;
    struct sentence words = {""};
    if (yards >= 1000)
        words = sentence_format("%s thousand", spell_count(yards / 1000).text);
    if (yards % 1000 >= 100)
        sentence_add(&words, " ", sentence_format("%s hundred", spell_count(yards % 1000 / 100).text).text);
    if (yards % 100 > 0 || yards == 0)
        sentence_add(&words, " ", spell_count(yards % 100).text);
    sentence_add(&words, " ", "yards");
    return words;
}

static struct sentence spell_closest(const struct contact_figures *contact)
{
    static const char *const quarters[] = {"ahead", "to starboard", "astern", "to port"};
    const struct sentence yards = spell_yards(contact->closest_yd);
    return g_str_has_prefix(yards.text, "zero")
               ? (struct sentence){"zero"}
               : sentence_format("%s %s", yards.text, quarters[contact->closest_quarter]);
}

static struct sentence spell_placeholder(enum placeholder placeholder,
                                         const struct placeholder_values *values)
{
    const struct report *report = &values->report;
    switch (placeholder) {
    case PLACEHOLDER_ANGLE:
        return spell_angle(values->number);
    case PLACEHOLDER_DEGREES:
        return spell_amount(values->number, "degree");
    case PLACEHOLDER_COURSE:
        return spell_course(values->number, values->and_a_half);
    case PLACEHOLDER_COUNT:
        return spell_number(values->number);
    case PLACEHOLDER_BUOY:
        return spell_digits(values->number, 1);
    case PLACEHOLDER_KNOTS:
        return spell_turns(values->number);
    case PLACEHOLDER_BLASTS:
        return spell_blasts(report->order.number);
    case PLACEHOLDER_WHISTLES:
        return spell_amount(report->order.number, "whistle");
    case PLACEHOLDER_YARDS:
        return spell_yards(report->yards);
    case PLACEHOLDER_FEET:
        return sentence_format("%s feet", spell_count(report->feet).text);
    case PLACEHOLDER_KEEL:
        return sentence_format("%s %s under the keel", spell_number(report->keel_ft).text,
                               report->keel_ft == 1 ? "foot" : "feet");
    case PLACEHOLDER_CONTACT:
        return spell_count(report->contact.number);
    case PLACEHOLDER_CLOSEST:
        return spell_closest(&report->contact);
    case PLACEHOLDER_CLOSING:
        return sentence_format("%s", report->contact.closing ? "closing" : "opening");
    case PLACEHOLDER_HER_COURSE:
        return spell_course(report->contact.course_deg, false);
    case PLACEHOLDER_TIME:
        return report->seconds < 95 ? spell_amount((report->seconds + 5) / 10 * 10, "second")
                                    : spell_amount((report->seconds + 30) / 60, "minute");
    case PLACEHOLDER_DRIFT:
        return sentence_format("%s point %s knots", spell_count(report->tenths_kn / 10).text,
                               spell_count(report->tenths_kn % 10).text);
    case PLACEHOLDER_NAME:
        return sentence_format("%s", report->name);
    case PLACEHOLDER_OWN_SHIP:
        return sentence_format("%s", own_kind_name(values->own_kind));
    case PLACEHOLDER_DRAWING:
        return values->side == SIDE_NONE ? (struct sentence){"steady bearing"}
                                         : sentence_format("drawing %s", spell_side(values->side));
    case PLACEHOLDER_BOARD:
        return sentence_format("%s", spell_ship_side((enum side)report->order.number));
    case PLACEHOLDER_SIDE:
        return sentence_format("%s", spell_side(values->side));
    case PLACEHOLDER_BELL:
        return sentence_format("%s", spell_bell(values->bell));
    case PLACEHOLDER_STATION:
        return sentence_format("%s", speaker_name(values->speaker));
    case PLACEHOLDER_SIR:
        return sentence_format("%s", values->address == HONORIFIC_MAAM ? "ma'am" : "sir");
    case PLACEHOLDER_ORDER:
        return sentence_format("%s", values->order ? values->order : "");
    }
    return (struct sentence){""};
}

static enum status fill(const char *text, const struct placeholder_values *values,
                        struct sentence *out_sentence, struct why *why)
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
        g_autofree char *name = g_strndup(text, (size_t)length);
        int placeholder;
        TRY(text_to_choice(name, "a name in braces", PLACEHOLDERS, &placeholder, why));
        const struct sentence words = spell_placeholder((enum placeholder)placeholder, values);
        sentence_add(out_sentence, "", words.text);
        text += length + 1;
        text += !words.text[0] && *text == ' ';
    }
}

static enum status read_wording(const char *text, void *out_field, struct why *why)
{
    struct sentence *wording = out_field;
    TRY(fill(text, &(struct placeholder_values){0}, wording, why));
    return text_take(wording->text, sizeof wording->text, text, "the sentence", why);
}

static void expect(struct phrasebook *phrasebook, const char *section, const char *key)
{
    static const struct setting_codec codec = {.read = read_wording};
    const size_t offset = phrasebook->key_count * sizeof(struct sentence);
    const struct setting setting = {section, key, SETTING_CUSTOM, offset, .codec = &codec, .required = true};
    ARRAY_PUSH(phrasebook->keys, phrasebook->key_count, setting);
}

enum status wording_read(const struct document *document, struct phrasebook *phrasebook, struct why *why)
{
    static const char *const parts[] = {"rudder", "amidships", "steer", "steady_on", "steady_on_after_rudder",
                                        "steady", "bell"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        expect(phrasebook, "1995", parts[i]);
    for (enum order_kind kind = ORDER_CONN; kind <= ORDER_EXIT; kind++)
        if (order_class(kind) == ORDER_CLASS_DISPLAY)
            expect(phrasebook, "1995", order_kind_name(kind));
    for (enum order_kind kind = ORDER_CONN; kind <= ORDER_EXIT; kind++)
        expect(phrasebook, "answer", order_kind_name(kind));
    for (enum report_kind kind = REPORT_SAY_AGAIN; kind < REPORT_KIND_COUNT; kind++)
        expect(phrasebook, "report", report_kind_name(kind));
    expect(phrasebook, "report", "engines_answer_turns");
    expect(phrasebook, "report", "engines_answer_each");
    expect(phrasebook, "report", "rudder_is_amidships");
    expect(phrasebook, "report", "no_such_leg");
    expect(phrasebook, "answer", "man_overboard_no_side");
    phrasebook->wordings = memory_new(phrasebook->key_count, sizeof(struct sentence));
    return settings_read((struct settings){phrasebook->keys, phrasebook->key_count}, document,
                         phrasebook->wordings, why);
}

static struct sentence say(const struct phrasebook *phrasebook, const char *section, const char *key,
                           struct placeholder_values values)
{
    size_t i = 0;
    while (!text_same(phrasebook->keys[i].key, key) || !text_same(phrasebook->keys[i].section, section))
        i++;
    struct sentence sentence;
    struct why why;
    /* The wording was checked when it was read, so the only failure is that a long sentence is cut short. */
    (void)fill(phrasebook->wordings[i].text, &values, &sentence, &why);
    return sentence;
}

/* Whether the 1995 helmsman had an answer to every part of the order. */
static bool is_of_1995(const struct order *order)
{
    const struct course_order *course = &order->course;
    return order->kind == ORDER_CONN && !order->belays_last && order->rudder.verb <= RUDDER_SET &&
           order->engine.verb <= ENGINE_BELL && order->engine.shaft == SIDE_NONE &&
           order->thruster.verb == THRUST_NONE && order->engine.telegraph == 0 &&
           course->verb <= COURSE_STEADY && course->side == SIDE_NONE && course->forbidden == SIDE_NONE &&
           !course->and_a_half;
}

static struct sentence repeat_as_in_1995(const struct phrasebook *phrasebook, const struct order *order)
{
    const bool has_rudder = order->rudder.verb != RUDDER_NONE;
    const char *const course_keys[] = {NULL, "steer", has_rudder ? "steady_on_after_rudder" : "steady_on",
                                       "steady"};
    struct sentence parts = {""};
    if (has_rudder)
        parts = say(phrasebook, "1995", order->rudder.degrees ? "rudder" : "amidships",
                    (struct placeholder_values){.side = order->rudder.side, .number = order->rudder.degrees});
    const struct placeholder_values values = {.number = order->course.degrees, .bell = order->engine.bell};
    if (order->course.verb != COURSE_NONE)
        sentence_add(&parts, ", ", say(phrasebook, "1995", course_keys[order->course.verb], values).text);
    if (order->engine.verb != ENGINE_NONE)
        sentence_add(&parts, ", ", say(phrasebook, "1995", "bell", values).text);
    return parts;
}

/* The officer's own words are used only if they are the order that was heard. The crew says "my" for "your".
 */
static struct reading repeat_word_for_word(const struct phrasebook *phrasebook, const struct order *order,
                                           const char *said)
{
    struct reading reading = parse_reading(phrasebook, said ? said : order_words(order).text, NULL);
    if (said && !order_same(&reading.order, order))
        return repeat_word_for_word(phrasebook, order, NULL);
    g_autoptr(GString) words = g_string_new(reading.words.text);
    g_string_replace(words, " your ", " my ", 0);
    text_copy(reading.words.text, sizeof reading.words.text, words->str);
    return reading;
}

static const char *report_key(const struct report *report, struct manner manner)
{
    if (report->kind == REPORT_ENGINES_ANSWER &&
        (report->order.engine.telegraph != 0 || report->order.engine.shaft != SIDE_NONE))
        return "engines_answer_each";
    if (report->kind == REPORT_ENGINES_ANSWER && report->order.engine.verb == ENGINE_TURNS)
        return "engines_answer_turns";
    if (report->kind == REPORT_RUDDER_IS && report->side == SIDE_NONE)
        return "rudder_is_amidships";
    if (report->kind == REPORT_ILLEGAL_HEADING && order_class(report->order.kind) == ORDER_CLASS_DISPLAY &&
        !manner.as_in_1995)
        return "no_such_leg";
    return report_kind_name(report->kind);
}

static struct sentence say_report(const struct phrasebook *phrasebook, const struct report *report,
                                  struct manner manner, struct placeholder_values values)
{
    static const enum report_kind refusals[ORDER_CONN] = {REPORT_SAY_AGAIN, REPORT_ILLEGAL_HEADING,
                                                          REPORT_ILLEGAL_RUDDER};
    const struct order *order = &report->order;
    if (report->kind != REPORT_REPEAT_BACK) {
        values.number = report->kind == REPORT_ENGINES_ANSWER ? order->engine.knots : report->degrees;
        return say(phrasebook, "report", report_key(report, manner), values);
    }
    if (order_is_refusal(order))
        return say(phrasebook, "report", report_kind_name(refusals[order->kind]), values);
    values.number = order->number;
    if (order->kind == ORDER_MAN_OVERBOARD && order->number == SIDE_NONE)
        return say(phrasebook, "answer", "man_overboard_no_side", values);
    const bool is_display = order_class(order->kind) == ORDER_CLASS_DISPLAY;
    return say(phrasebook, is_display && manner.as_in_1995 ? "1995" : "answer", order_kind_name(order->kind),
               values);
}

struct crew_speech phrasebook_speak(const struct phrasebook *phrasebook, const struct report *report,
                                    struct manner manner)
{
    const struct order own = order_for_ship(phrasebook->has, report->order), *order = &own;
    struct crew_speech speech = {.speaker = report_speaker(report)};
    struct reading reading = {0};
    const bool is_query = report->kind >= REPORT_QUERY_INCREASE && report->kind <= REPORT_QUERY_COURSE;
    const bool answers_caller = report->kind <= REPORT_ILLEGAL_SPEED;
    if (answers_caller || is_query)
        reading = repeat_word_for_word(phrasebook, order, manner.said);
    if (report->kind == REPORT_ENGINES_ANSWER)
        reading.words = machinery_words(order, ", ");
    if (manner.as_in_1995 && is_of_1995(order))
        reading.words = repeat_as_in_1995(phrasebook, order);
    if (answers_caller && reading.called != SPEAKER_OOD)
        speech.speaker = reading.called;
    struct report told = *report;
    told.order = own;
    speech.words = say_report(phrasebook, &told, manner,
                              (struct placeholder_values){.side = report->side,
                                                          .and_a_half = order->course.and_a_half,
                                                          .bell = order->engine.bell,
                                                          .order = reading.words.text,
                                                          .speaker = speech.speaker,
                                                          .address = manner.address,
                                                          .own_kind = manner.own_kind,
                                                          .report = *report});
    for (char *start = speech.words.text; start; start = strstr(start, ". ") ? strstr(start, ". ") + 2 : NULL)
        *start = g_ascii_toupper(*start);
    return speech;
}

struct sentence phrasebook_say(const struct phrasebook *phrasebook, const struct report *report)
{
    return phrasebook_speak(phrasebook, report, (struct manner){0}).words;
}
