#include "ood/scenario/exercise.h"

#include <stdlib.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/scenario/catalog.h"

enum status exercise_parse(struct exercise *exercise, struct why *why)
{
    const struct path name = path_name(exercise->scenario.harbor);
    TRY(boat_parse(&exercise->boat_file, &exercise->boat, why));
    return harbor_parse(&exercise->harbor_files, name.text, &exercise->harbor, why);
}

static enum status read_and_parse(struct exercise *exercise, struct why *why)
{
    struct path boat_path;
    TRY(catalog_find(CATALOG_BOAT, exercise->scenario.boat, &boat_path, why));
    TRY(document_read(boat_path.text, &exercise->boat_file, why));
    TRY(catalog_find(CATALOG_HARBOR, exercise->scenario.harbor, &exercise->harbor_folder, why));
    TRY(harbor_files_read(exercise->harbor_folder.text, &exercise->harbor_files, why));
    return exercise_parse(exercise, why);
}

enum status exercise_load(const struct scenario *scenario, struct exercise **out_exercise, struct why *why)
{
    struct exercise *exercise = memory_new(1, sizeof *exercise);
    exercise->scenario = *scenario;
    const enum status status = read_and_parse(exercise, why);
    if (status == STATUS_OK)
        *out_exercise = exercise;
    else
        exercise_free(exercise);
    return status;
}

void exercise_free(struct exercise *exercise)
{
    if (!exercise)
        return;
    harbor_free(exercise->harbor);
    harbor_files_free(&exercise->harbor_files);
    document_free(&exercise->boat_file);
    free(exercise);
}

const struct card *exercise_card(const struct exercise *exercise)
{
    return &exercise->harbor->cards[exercise->scenario.direction];
}

void exercise_title(const struct exercise *exercise, char *out_text, size_t size)
{
    const struct scenario *scenario = &exercise->scenario;
    text_copy(out_text, size, scenario->title[0] ? scenario->title : exercise->harbor->title);
    if (!scenario->title[0] && exercise_card(exercise)->leg_count > 0)
        text_append(out_text, size, ", %s", direction_names[scenario->direction]);
}

static enum status refuse_leg(const struct exercise *exercise, struct why *why)
{
    const struct card *card = exercise_card(exercise);
    why_set(why, "the %s card has no leg %03d; it has", direction_names[exercise->scenario.direction],
            exercise->scenario.start_leg_deg);
    for (size_t i = 0; i < card->leg_count; i++)
        text_append(why->text, sizeof why->text, " %03d", card->legs[i].course_deg);
    if (card->leg_count == 0)
        text_append(why->text, sizeof why->text, " none");
    return STATUS_BAD_INPUT;
}

static enum status find_start(const struct exercise *exercise, struct motion *out_start, struct why *why)
{
    const struct scenario *scenario = &exercise->scenario;
    const struct card *card = exercise_card(exercise);
    struct start_point start = {true, card->start, card->leg_count > 0 ? card->legs[0].course_deg : 0.0,
                                scenario->start_speed_kn};
    if (scenario->start_at.given) {
        start = scenario->start_at;
    } else if (scenario->start_leg_deg >= 0) {
        const int leg = card_find_leg(card, scenario->start_leg_deg, 0);
        if (leg < 0)
            return refuse_leg(exercise, why);
        start.position = card->legs[leg].centerline.from;
        start.heading_deg = card->legs[leg].course_deg;
    }
    *out_start =
        motion_steady(vec2_advance(start.position, start.heading_deg + 90.0, scenario->start_right_yd),
                      start.heading_deg, start.speed_kn);
    return STATUS_OK;
}

enum status exercise_setup(const struct exercise *exercise, struct sim_setup *out_setup, struct why *why)
{
    const struct scenario *scenario = &exercise->scenario;
    *out_setup = (struct sim_setup){
        .harbor = exercise->harbor,
        .boat = &exercise->boat,
        .direction = scenario->direction,
        .water = {scenario->tide_ft, scenario->current.bearing_deg, scenario->current.speed_kn},
        .last_tick = seconds_to_ticks(scenario->time_limit_s),
    };
    TRY(find_start(exercise, &out_setup->start, why));
    const struct channel *channel = &exercise->harbor->channel;
    const double channel_ft = channel->depth_ft + scenario->tide_ft;
    if (channel->segment_count > 0 && channel_ft < exercise->boat.hull.draft_ft)
        return why_bad_input(why, "the channel has %g ft of water, and the boat draws %g", channel_ft,
                             exercise->boat.hull.draft_ft);
    /* A start aground is fair where there is a channel to be towed to. */
    if (exercise_card(exercise)->leg_count == 0 && !sim_is_afloat(out_setup, &out_setup->start))
        return why_bad_input(why, "the boat would start aground at %.0f,%.0f", out_setup->start.position.x,
                             out_setup->start.position.y);
    return STATUS_OK;
}
