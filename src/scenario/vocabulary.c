/* The names that can be said in an exercise. */
#include <glib.h>
#include <string.h>

#include "ood/scenario/exercise.h"
#include "ood/world/named.h"

/* A chart can name hundreds of aids, and each one that is listened for slows the recognizer. */
enum {
    MAX_AIDS = 40
};

static void add_name(const char **names, size_t *count, size_t most, const char *name)
{
    for (size_t i = 0; i < *count; i++)
        if (strcmp(names[i], name) == 0)
            return;
    if (name[0] && *count < most)
        names[(*count)++] = name;
}

/* The grammar has its own rule for a buoy with a plain number. */
static void add_aid(struct vocabulary *vocabulary, const struct navaid *aid)
{
    const bool is_numbered = aid && aid->kind == NAVAID_BUOY && !aid->label[strspn(aid->label, "0123456789")];
    if (aid && !is_numbered)
        add_name(vocabulary->aids, &vocabulary->aid_count, MAX_AIDS, g_intern_string(aid_name(aid).text));
}

struct vocabulary exercise_vocabulary(const struct exercise *exercise)
{
    const struct alongside_keys *keys = &exercise->scenario.alongside;
    struct vocabulary vocabulary = {
        .has = {[NEED_NAVIGATOR] = exercise->scenario.navigator != NAVIGATOR_ABSENT,
                [NEED_VESSELS] = exercise->vessel_count > 0,
                [NEED_RADAR] = exercise->scenario.instruments.radar,
                [NEED_PLOTTER] = exercise->scenario.instruments.plotter,
                [NEED_TUGS] = exercise->tug_count > 0,
                [NEED_LINES] = keys->start_berth[0] || keys->finish_berth[0] ||
                               (exercise->tug_count > 0 && exercise->harbor->waterfront.berth_count > 0),
                [NEED_ANCHORS] = exercise->boat.equations == EQUATIONS_MMG}};
    for (size_t i = 0; i < exercise->tug_count; i++)
        add_name(vocabulary.tugs, &vocabulary.tug_count, VOCABULARY_MAX_TUGS, exercise->tugs[i].name);
    const struct ship_class *boat = &exercise->boat;
    vocabulary.has[boat->has_telegraph ? NEED_TELEGRAPH : NEED_BELLS] = true;
    vocabulary.own_kind = own_kind_of(boat);
    vocabulary.has[NEED_TWIN_SCREWS] = boat->mmg.screws.count == 2;
    vocabulary.has[NEED_THRUSTERS] =
        boat->mmg.thruster_kw[THRUSTER_BOW] + boat->mmg.thruster_kw[THRUSTER_STERN] > 0.0;
    vocabulary.has[NEED_OUTBOARD] = boat->mmg.thruster_kw[THRUSTER_OUTBOARD] > 0.0;
    for (size_t i = 0; i < exercise->vessel_count; i++)
        add_name(vocabulary.vessels, &vocabulary.vessel_count, VOCABULARY_MAX_NAMES,
                 g_intern_string(vessel_called(&exercise->vessels[i].ship).text));
    const struct card *card = exercise_card(exercise);
    for (size_t i = 0; i < card->leg_count; i++)
        add_aid(&vocabulary, card->legs[i].turning_aid);
    for (size_t i = 0; i < exercise->harbor->navaid_count; i++)
        add_aid(&vocabulary, &exercise->harbor->navaids[i]);
    return vocabulary;
}
