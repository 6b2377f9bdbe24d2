#include "observe_fleet.h"

#include <string.h>

#include "network_vessels.h"
#include "ood/base/text.h"

int fleet_find(const struct fleet *fleet, int64_t id)
{
    for (size_t i = 0; i < fleet->count; i++)
        if (fleet->remotes[i].reported.id == id)
            return (int)i;
    return -1;
}

int fleet_find_name(const struct fleet *fleet, const char *name)
{
    for (size_t i = 0; i < fleet->count; i++)
        if (text_same(fleet->remotes[i].reported.name, name))
            return (int)i;
    return -1;
}

static void moved(const struct vessel *vessel, void *context)
{
    struct fleet *fleet = context;
    const struct contact contact = network_contact(vessel);
    const int index = fleet_find(fleet, contact.id);
    const struct remote *before = index >= 0 ? &fleet->remotes[index] : NULL;
    fleet->remotes[before ? (size_t)index : fleet->count++] =
        remote_take_report(before, &contact, seconds_to_ticks(fleet->time_s));
}

static void gone(uint64_t id, void *context)
{
    struct fleet *fleet = context;
    const size_t index = (size_t)fleet_find(fleet, network_contact_id(id));
    memmove(&fleet->remotes[index], &fleet->remotes[index + 1],
            (--fleet->count - index) * sizeof fleet->remotes[0]);
}

void fleet_update(struct fleet *fleet, struct roster *roster, struct dis_time now)
{
    fleet->time_s = now.exercise_s;
    /* Reports count from whole ticks. */
    now.exercise_s = ticks_to_seconds(seconds_to_ticks(now.exercise_s));
    roster_tell(roster, now, false, &(struct roster_reader){moved, gone, fleet});
}

struct contact fleet_contact(const struct fleet *fleet, size_t index)
{
    const int64_t tick = seconds_to_ticks(fleet->time_s);
    const struct contact contact = remote_at(&fleet->remotes[index], tick);
    return contact_after(&contact, fleet->time_s - ticks_to_seconds(tick));
}
