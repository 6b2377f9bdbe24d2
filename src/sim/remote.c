#include "ood/sim/remote.h"

#include "ood/sim/tick.h"

#define SMOOTHING_S 1.0

struct contact remote_at(const struct remote *remote, int64_t tick)
{
    const double age_s = ticks_to_seconds(tick - remote->reported_tick);
    const double left = exp(-fmax(0.0, age_s) / SMOOTHING_S);
    struct contact contact = contact_after(&remote->reported, age_s);
    contact.position = vec2_add(contact.position, vec2_scale(remote->error_yd, left));
    contact.heading_deg = angle_wrap(contact.heading_deg + left * remote->error_deg);
    return contact;
}

struct remote remote_take_report(const struct remote *before, const struct contact *reported, int64_t tick)
{
    const struct contact shown = before ? remote_at(before, tick) : *reported;
    return (struct remote){*reported, tick, vec2_sub(shown.position, reported->position),
                           angle_turn(reported->heading_deg, shown.heading_deg)};
}
