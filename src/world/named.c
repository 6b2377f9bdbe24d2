#include "ood/world/named.h"

#include <glib.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/orders/vocabulary.h"

struct sentence aid_name(const struct navaid *aid)
{
    struct sentence name;
    if (aid->kind == NAVAID_BUOY && aid->label[0])
        text_format(name.text, sizeof name.text, "buoy %s", aid->label);
    else
        text_copy(name.text, sizeof name.text, aid->name);
    return name;
}

struct sentence vessel_called(const struct ship *ship)
{
    static const char *const kinds[][2] = {{"inflatable", "small boat"}, {"zodiac", "small boat"},
                                           {"knoxfls", "frigate"},       {"ohio", "submarine"},
                                           {"galleon", "sailing ship"},  {"merchant", "merchant ship"}};
    if (!text_same(ship->name, ship->model))
        return sentence_format("%s", ship->name);
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_same(ship->model, kinds[i][0]))
            return sentence_format("%s", kinds[i][1]);
    struct sentence kind =
        sentence_format("%s", ship_class_find(ship->model)->model[0] ? ship->model : "vessel");
    g_strdelimit(kind.text, "-", ' ');
    return kind;
}

enum own_kind own_kind_of(const struct ship_class *boat)
{
    if (ship_class_is_submarine(boat))
        return OWN_SUBMARINE;
    return boat->has_telegraph ? OWN_MERCHANT_SHIP : OWN_WARSHIP;
}

struct best_name {
    enum name_match match;
    double range_yd;
};

static bool is_better(struct best_name *best, const char *said, const char *name, double range_yd)
{
    const enum name_match match = name_compare(said, name);
    if (match == NAME_DIFFERS || match < best->match || (match == best->match && range_yd >= best->range_yd))
        return false;
    *best = (struct best_name){match, range_yd};
    return true;
}

const struct navaid *aid_named(const struct harbor *harbor, const char *said, struct vec2 from)
{
    const struct navaid *found = NULL;
    struct best_name best = {0};
    for (const struct navaid *aid = harbor->navaids; aid < harbor->navaids + harbor->navaid_count; aid++)
        if (is_better(&best, said, aid_name(aid).text, vec2_distance(from, aid->position)) ||
            is_better(&best, said, aid->name, vec2_distance(from, aid->position)))
            found = aid;
    return found;
}

const struct ship *vessel_named(const struct world_state *world, const char *said)
{
    const struct ship *found = NULL;
    struct best_name best = {0};
    for (const struct ship *ship = &world->ships[1]; ship < &world->ships[world->ship_count]; ship++) {
        const double range_yd = vec2_distance(world->own.motion.position, ship->motion.position);
        if (is_better(&best, said, ship->name, range_yd) ||
            is_better(&best, said, vessel_called(ship).text, range_yd))
            found = ship;
    }
    return found;
}
