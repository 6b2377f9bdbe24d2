/* The scenarios and the notice. */
#include <stdlib.h>

#include "ood/base/units.h"
#include "ood/scenario/scenario.h"
#include "output/output.h"

#define USUAL_TIME_LIMIT_S 7200.0
#define SLOW_TRANSIT 3.0 /* Times the transit at the card's speed */

static char *write_scenario(const struct import *import, enum direction direction, const char *boat)
{
    double length_yd = 0.0;
    for (size_t i = 0; i + 1 < import->route.count; i++)
        length_yd += line_length(route_leg(&import->route, i));
    const double transit_s = length_yd / (import->speed_kn * YARDS_PER_SECOND_PER_KNOT);
    struct draft draft;
    draft_begin(&draft);
    fprintf(draft.out, "[scenario]\ntitle = %s, %s\nharbor = .\nboat = %s\ndirection = %s\n", import->title,
            direction_names[direction], boat, direction_names[direction]);
    if (SLOW_TRANSIT * transit_s > USUAL_TIME_LIMIT_S)
        fprintf(draft.out, "time_limit_s = %.0f\n", fmin(SLOW_TRANSIT * transit_s, SCENARIO_LONGEST_S));
    fprintf(draft.out,
            "briefing = %.1f miles, or %.0f minutes at %g knots. Keep within 20 yards of the centerline. Red "
            "buoys are to %s.\n",
            length_yd / YARDS_PER_NAUTICAL_MILE, ceil(transit_s / 60.0), import->speed_kn,
            direction == DIRECTION_INBOUND ? "starboard" : "port");
    fprintf(draft.out,
            "briefing = The least depth in the channel is %g ft at chart datum. This harbor is not for "
            "navigation.\n",
            import->harbor->channel.depth_ft);
    fprintf(draft.out, "\n[start]\nspeed_kn = %g\n", import->speed_kn);
    if (import->tide_ft > 0.0)
        fprintf(draft.out, "\n[conditions]\ntide_ft = %g\n", import->tide_ft);
    return draft_finish(&draft);
}

static char *write_notice(const struct import *import)
{
    struct draft draft;
    draft_begin(&draft);
    fprintf(draft.out,
            "NOT FOR NAVIGATION\n\nMade by ood-import " OOD_VERSION " for the %s, from %s.\n"
            "It is a simplified, unofficial copy for training, and the chart's maker has not checked it.\n",
            import->boat.name, import->sources);
    fputs(import->warning_count > 0 ? "\nWarnings:\n" : "", draft.out);
    for (size_t i = 0; i < import->warning_count; i++)
        fprintf(draft.out, "- %s\n", import->warnings[i]);
    fputs(import->tally_count > 0 ? "\nLeft out or simplified:\n" : "", draft.out);
    for (size_t i = 0; i < import->tally_count; i++)
        fprintf(draft.out, "%6zu %s\n", import->tallies[i].count, import->tallies[i].what);
    return draft_finish(&draft);
}

void write_papers(const struct import *import, const char *boat, struct extras *extras)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        extras->scenarios[direction] = write_scenario(import, direction, boat);
    extras->notice = write_notice(import);
}

void extras_free(struct extras *extras)
{
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        free(extras->scenarios[direction]);
    free(extras->waivers);
    free(extras->notice);
}
