/* A head tracker on a serial port, read on a thread of its own. Nothing here waits for the device. */
#pragma once

#include "ood/base/path.h"
#include "ood/base/pose.h"

enum tracker_kind {
    TRACKER_FASTRAK,
};

struct tracker_desc {
    enum tracker_kind kind;
    struct path port;
    int baud;
};

/* Reads KIND:PORT[:BAUD]. */
enum status tracker_parse_desc(const char *text, struct tracker_desc *out_desc, struct why *why);

struct tracker;

/* It keeps trying until the device answers, and again whenever it is lost. */
struct tracker *tracker_open(const struct tracker_desc *desc);
void tracker_close(struct tracker *tracker);

/* True once for each change worth telling the user of, such as a missing or lost device. */
bool tracker_poll_news(struct tracker *tracker, struct why *out_news);

/* The latest pose, which holds while the device is lost. False until there has been one. Until it is
 * centred, the bow is the transmitter's forward axis, and the head's first position is upright at the rail.
 */
bool tracker_pose(struct tracker *tracker, struct head_pose *out_pose);

/* Takes the way the head now faces as the bow, and where it is as upright at the rail. Pitch and roll stay
 * true to the transmitter, so that the horizon stays level. */
void tracker_centre(struct tracker *tracker);
