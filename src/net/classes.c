/* Entity types are those of SISO-REF-010. */
#include <string.h>

#include "ood/base/memory.h"
#include "ood/net/vessel.h"

enum {
    KIND_PLATFORM = 1,
    DOMAIN_SURFACE = 3,
    DOMAIN_SUBSURFACE = 4,
    UNITED_STATES = 225,
    NON_COMBATANT = 61,
    ANY = -1,
};

#define SURFACE(country, category, subcategory)                                                              \
    {                                                                                                        \
        KIND_PLATFORM, DOMAIN_SURFACE, country, category, subcategory, 0, 0                                  \
    }

static const struct vessel_class classes[] = {
    {"submarine", {KIND_PLATFORM, DOMAIN_SUBSURFACE, UNITED_STATES, 3, 4, 0, 0}, FORCE_FRIENDLY, 35},
    {"frigate", SURFACE(UNITED_STATES, 6, 0), FORCE_FRIENDLY, 35},
    {"tug", SURFACE(UNITED_STATES, 17, 7), FORCE_NEUTRAL, 52},
    {"inflatable", SURFACE(UNITED_STATES, 63, 8), FORCE_NEUTRAL, 37},
    {"fishing-boat", SURFACE(UNITED_STATES, NON_COMBATANT, 5), FORCE_NEUTRAL, 30},
    {"merchant", SURFACE(0, NON_COMBATANT, 1), FORCE_NEUTRAL, 70},
    {"ferry", SURFACE(0, 80, 0), FORCE_NEUTRAL, 60},
    {"sailboat", SURFACE(0, NON_COMBATANT, 7), FORCE_NEUTRAL, 36},
    {"galleon", SURFACE(0, 85, 0), FORCE_NEUTRAL, 36},
    {"yacht", SURFACE(0, NON_COMBATANT, 11), FORCE_NEUTRAL, 37},
};

const struct vessel_class *vessel_class_of(const char *model)
{
    static const struct vessel_class unknown = {"", SURFACE(0, NON_COMBATANT, 4), FORCE_NEUTRAL, 90};
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (strcmp(model, classes[i].model) == 0)
            return &classes[i];
    return &unknown;
}

/* The first that fits. Category 61 is the older scheme for civilian craft, and 80 to 87 the newer. */
static const struct {
    int first_category, last_category, country, subcategory;
    const char *model;
} surface_models[] = {
    {17, 17, UNITED_STATES, 7, "tug"}, {16, 18, ANY, ANY, "merchant"}, /* Naval auxiliaries */
    {7, 7, ANY, ANY, "yacht"},                                         /* Light patrol craft */
    {14, 15, ANY, ANY, "tug"},                                         /* Hydrofoils and hovercraft */
    {1, 60, ANY, ANY, "frigate"},      {61, 61, UNITED_STATES, 5, "fishing-boat"},
    {61, 61, ANY, 1, "merchant"},      {61, 61, ANY, 2, "merchant"},
    {61, 61, ANY, 3, "ferry"},         {61, 61, ANY, 4, "fishing-boat"},
    {61, 61, ANY, 7, "sailboat"},      {62, 62, ANY, ANY, "frigate"}, /* Coast Guard cutters */
    {63, 63, ANY, 8, "inflatable"},    {80, 80, ANY, ANY, "ferry"},
    {81, 82, ANY, ANY, "merchant"},    {83, 83, ANY, ANY, "tug"},
    {85, 85, ANY, ANY, "sailboat"},    {86, 86, ANY, ANY, "fishing-boat"},
};

const char *vessel_model_for(struct entity_type type)
{
    if (type.kind != KIND_PLATFORM || (type.domain != DOMAIN_SURFACE && type.domain != DOMAIN_SUBSURFACE))
        return NULL;
    if (type.domain == DOMAIN_SUBSURFACE)
        return "submarine";
    for (size_t i = 0; i < COUNT_OF(surface_models); i++)
        if (type.category >= surface_models[i].first_category &&
            type.category <= surface_models[i].last_category &&
            (surface_models[i].country == ANY || surface_models[i].country == type.country) &&
            (surface_models[i].subcategory == ANY || surface_models[i].subcategory == type.subcategory))
            return surface_models[i].model;
    return "yacht";
}
