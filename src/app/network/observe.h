/* A station with no boat, which shows other stations' vessels. */
#pragma once

#include "observe_fleet.h"
#include "station/screen.h"
#include "station/vantage.h"

struct observer {
    struct screen *screen; /* NULL when there is nothing to draw */
    struct fleet fleet;
    const char *wanted; /* The name to follow once it is heard; NULL for any */
    int64_t followed_id;
    struct contact subject; /* As last seen, so that the camera stays when she goes */
    struct vantage vantage; /* The trainee's is her bridge */
    struct look look;       /* From her bridge */
    struct view_camera camera;
    struct trail trail;
    bool shows_help;
    bool leaving;
};

extern const struct key_help observer_help[];

void observer_act(struct observer *observer, const struct viewer_action *action);

/* Takes up a vessel if it has none, and moves the camera. */
void observer_follow(struct observer *observer, struct viewer_thrust thrust, double seconds);

/* `address` is where it listens. */
void observer_draw(struct observer *observer, const char *address);
