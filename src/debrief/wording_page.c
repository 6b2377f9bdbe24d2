#include "wording_page.h"

#include <glib.h>

#include "ood/base/memory.h"
#include "ood/orders/standard_form.h"
#include "ood/record/phraseology_score.h"
#include "ood/world/named.h"

enum {
    MAX_MISSED_REPORTS = 12
};

static struct phrase say_share(struct share share)
{
    if (share.total == 0)
        return phrase(TONE_QUIET, "–");
    return phrase(share.count == share.total ? TONE_GOOD : TONE_POOR, "%s", share_words(share).text);
}

static struct phrase say_when(const struct event *event)
{
    return say_duration(ticks_to_seconds(event->tick));
}

static struct phrase say_words(enum tone tone, const char *words)
{
    struct phrase made = phrase(tone, "%s", words);
    made.text[0] = g_ascii_toupper(made.text[0]);
    return made;
}

static void put_loose_orders(struct paper *paper, const struct review *review, const struct phrasebook *book)
{
    static const struct column columns[] = {
        {"Time", 8, true}, {"You said", 44, false}, {"The fleet says", 48, false}};
    paper_begin_table(paper, "Orders that were not in standard form", columns, COUNT_OF(columns));
    for (size_t i = 0; i < review->orders.count; i++) {
        const struct given_order *given = &review->orders.items[i];
        if (!wording_is_judged(given) || standard_form_fits(book, &given->order, given->said->text.text))
            continue;
        const char *said = given->said->text.text;
        const struct phrase cells[] = {
            say_when(given->said), say_words(TONE_PLAIN, said),
            say_words(
                TONE_GOOD,
                standard_form_of(book, &given->order, said, own_kind_of(&review->run->exercise->boat)).text)};
        paper_row(paper, (struct table_row){.cells = cells});
    }
    paper_end_table(paper);
}

static void put_queries(struct paper *paper, const struct review *review)
{
    static const struct column columns[] = {
        {"Time", 8, true}, {"Order", 30, false}, {"The helm asked", 44, false}, {"Outcome", 18, false}};
    paper_begin_table(paper, "Orders that the helm queried", columns, COUNT_OF(columns));
    for (size_t i = 0; i < review->orders.count; i++) {
        const struct given_order *given = &review->orders.items[i];
        if (!given->query)
            continue;
        const struct phrase cells[] = {
            say_when(given->said), say_words(TONE_PLAIN, given->said->text.text),
            phrase(TONE_PLAIN, "%s", given->query->text.text),
            given->confirmation ? phrase(TONE_PLAIN, "Confirmed at %s",
                                         say_duration(ticks_to_seconds(given->confirmation->tick)).text)
                                : phrase(TONE_POOR, "Not carried out")};
        paper_row(paper, (struct table_row){.cells = cells});
    }
    paper_end_table(paper);
}

static void put_missed_reports(struct paper *paper, const struct review *review)
{
    static const struct column columns[] = {{"Time", 8, true}, {"Report", 92, false}};
    size_t count;
    g_autofree struct due_report *reports = find_due_reports(review->run, &review->orders, &count);
    int missed = 0;
    paper_begin_table(paper, "Reports that were not acknowledged", columns, COUNT_OF(columns));
    for (size_t i = 0; i < count; i++) {
        if (reports[i].acknowledged || ++missed > MAX_MISSED_REPORTS)
            continue;
        const struct phrase cells[] = {say_when(reports[i].event),
                                       phrase(TONE_PLAIN, "%s", reports[i].event->text.text)};
        paper_row(paper, (struct table_row){.cells = cells});
    }
    paper_end_table(paper);
    if (missed > MAX_MISSED_REPORTS)
        paper_text(paper, phrase(TONE_QUIET, "These are the first %d of %d.", MAX_MISSED_REPORTS, missed));
}

void put_wording_page(struct paper *paper, const struct review *review, const struct phrasebook *book)
{
    const struct phraseology *score = &review->phraseology;
    if (score->standard.total == 0 && score->acknowledged.total == 0) {
        put_queries(paper, review);
        return;
    }
    paper_section(paper, "Your words", true);
    const struct tile tiles[] = {{"Orders in standard form", say_share(score->standard)},
                                 {"Reports acknowledged", say_share(score->acknowledged)}};
    paper_tiles(paper, tiles, COUNT_OF(tiles));
    paper_text(
        paper,
        phrase(TONE_QUIET,
               "The first share is of the orders that you spoke or typed, and that the crew understood. An "
               "order that was queried and never confirmed is left out. "
               "A report is acknowledged by \"very well\" or \"bridge, aye\" within %g s. That is due "
               "when the helm reports his rudder, head or engines, and when the navigator or the lookout "
               "reports. It is not due for a repeat-back, a passing heading, the count down to a turn "
               "or an alarm, nor while you conn by the keys.",
               ACKNOWLEDGE_WITHIN_S));
    put_loose_orders(paper, review, book);
    put_queries(paper, review);
    put_missed_reports(paper, review);
}
