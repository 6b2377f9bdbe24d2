/* What an aid is called. */
#include "ood/base/text.h"
#include "ood/harbor/harbor.h"

static bool name_range_mark(const struct harbor *harbor, const struct navaid *mark, char *out_name,
                            size_t size)
{
    for (size_t i = 0; i < harbor->range_count; i++) {
        const struct range *range = &harbor->ranges[i];
        if (range->front == mark || range->rear == mark)
            return text_format(out_name, size, "Range %03d %s",
                               angle_round(vec2_bearing(range->front->position, range->rear->position)),
                               range->front == mark ? "Front" : "Rear");
    }
    return false;
}

void harbor_name_aid(const struct harbor *harbor, const struct navaid *navaid, char *out_name, size_t size)
{
    const char *noun = navaid->kind == NAVAID_BUOY     ? "Buoy"
                       : navaid->kind == NAVAID_BEACON ? "Beacon"
                                                       : "Light";
    if (navaid->name[0])
        text_copy(out_name, size, navaid->name);
    else if (navaid->label[0])
        text_format(out_name, size, "%s %s", noun, navaid->label);
    else if (!name_range_mark(harbor, navaid, out_name, size))
        text_format(out_name, size, "%s at %.0f %.0f", noun, navaid->position.x, navaid->position.y);
}

const struct navaid *harbor_find_aid(const struct harbor *harbor, const char *name)
{
    for (size_t i = 0; i < harbor->navaid_count; i++) {
        char own[sizeof harbor->navaids->name];
        harbor_name_aid(harbor, &harbor->navaids[i], own, sizeof own);
        if (text_same(own, name))
            return &harbor->navaids[i];
    }
    return NULL;
}
