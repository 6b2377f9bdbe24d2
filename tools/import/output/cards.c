/* The course cards, and the proof that the harbor is right. */
#include <string.h>

#include "ood/base/log.h"
#include "ood/base/table.h"
#include "output/output.h"

/* NULL for a fault that is the harbor's own. */
static const char *excuse_for(const struct harbor_finding *finding)
{
    if (strcmp(finding->check, "buoy") == 0)
        return "It is where the chart has it.";
    if (strcmp(finding->check, "range_height") == 0)
        return "The heights are the chart's.";
    return NULL;
}

static enum status review(struct import *import, const struct findings *findings, FILE *waivers,
                          struct why *why)
{
    size_t waived = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const struct harbor_finding *finding = &findings->items[i];
        char value[64];
        finding_describe_value(finding, value, sizeof value);
        if (finding->ruling == RULING_PASSED)
            continue;
        const struct place_text place = import_place(import, finding->position);
        if (strcmp(finding->check, "turn_depth") == 0)
            return why_bad_input(why,
                                 "the route is too shallow for the %s: the boat would ground at %s, in %g ft",
                                 finding->subject, place.text, finding->value);
        if (excuse_for(finding)) {
            fprintf(waivers, "%s,", finding->check);
            table_write_cell(waivers, finding->subject);
            fprintf(waivers, ",%s\n", excuse_for(finding));
            waived++;
        } else if (finding->ruling == RULING_WARNING) {
            import_warn(import, "no turning aid is in sight for %s, near %s", finding->subject, place.text);
        } else {
            import_warn(import, "ood validate finds fault with %s, near %s: %s (%s)", finding->subject,
                        place.text, finding->detail, value);
        }
    }
    log_line("%zu checks passed, and %zu are waived as charted", findings_count(findings, RULING_PASSED),
             waived);
    return STATUS_OK;
}

enum status write_cards(struct import *import, struct extras *extras, struct why *why)
{
    struct passage passage = {import->harbor, &import->boat, import->speed_kn};
    import_keep(import, HARBOR_FILE_CARD_INBOUND, solve_card(&passage, DIRECTION_INBOUND));
    import_keep(import, HARBOR_FILE_CARD_OUTBOUND, solve_card(&passage, DIRECTION_OUTBOUND));
    TRY(import_parse(import, why));
    passage.harbor = import->harbor;
    struct findings findings = validate_harbor(&passage);
    struct draft draft;
    draft_begin(&draft);
    fputs("check,subject,reason\n", draft.out);
    const enum status status = review(import, &findings, draft.out, why);
    extras->waivers = draft_finish(&draft);
    findings_free(&findings);
    return status;
}
