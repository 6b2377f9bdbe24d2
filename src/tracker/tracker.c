#include "ood/tracker/tracker.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "ood/base/clock.h"
#include "ood/base/memory.h"
#include "ood/base/vec2.h"
#include "ood/tracker/fastrak.h"
#include "ood/tracker/serial.h"

#define INCHES_PER_FOOT 12.0
#define SILENCE_S 1.5

enum {
    STEP_MS = 50, /* The longest the thread goes without seeing that it is to close */
    SETTLING_STEPS = 3,
    RETRY_STEPS = 10,
};

/* Stop the stream, whatever state the unit was left in. Then: ASCII, inches, the default record from station
 * 1, and continuous output. Nothing is saved in the unit. */
#define STOP_COMMAND "c"
#define START_COMMANDS "FUO1,2,4,1\rC"

enum link {
    LINK_UNTRIED,
    LINK_UP,
    LINK_DOWN,
};

struct tracker {
    struct tracker_desc desc;
    pthread_t thread;
    bool has_thread;
    atomic_bool closing;

    pthread_mutex_t lock; /* For all that follows */
    enum link link;
    bool has_reading;
    struct reading latest;
    struct reading centre;
    struct why news;
};

static void publish(struct tracker *tracker, const struct reading *reading)
{
    pthread_mutex_lock(&tracker->lock);
    if (tracker->link == LINK_DOWN)
        why_set(&tracker->news, "the head tracker on %s is working", tracker->desc.port.text);
    if (!tracker->has_reading) {
        tracker->centre = *reading;
        tracker->centre.azimuth_deg = 0.0;
    }
    tracker->link = LINK_UP;
    tracker->has_reading = true;
    tracker->latest = *reading;
    pthread_mutex_unlock(&tracker->lock);
}

static void report_down(struct tracker *tracker, const char *cause)
{
    pthread_mutex_lock(&tracker->lock);
    if (tracker->link == LINK_UNTRIED)
        why_set(&tracker->news, "no head tracker on %s (%s); using the mouse", tracker->desc.port.text,
                cause);
    else if (tracker->link == LINK_UP)
        why_set(&tracker->news, "lost the head tracker on %s (%s); the view holds until it is back",
                tracker->desc.port.text, cause);
    tracker->link = LINK_DOWN;
    pthread_mutex_unlock(&tracker->lock);
}

static void rest(const struct tracker *tracker, int steps)
{
    for (int i = 0; i < steps && !tracker->closing; i++)
        clock_sleep_ns(STEP_MS * NS_PER_MS);
}

static enum status stream(struct tracker *tracker, struct serial *serial, struct why *why)
{
    TRY(serial_send(serial, STOP_COMMAND, sizeof STOP_COMMAND - 1, why));
    rest(tracker, SETTLING_STEPS);
    serial_discard_input(serial);
    TRY(serial_send(serial, START_COMMANDS, sizeof START_COMMANDS - 1, why));
    struct fastrak_stream records = {0};
    int64_t last_record_ns = clock_now_ns();
    size_t bytes_since_record = 0;
    while (!tracker->closing) {
        uint8_t bytes[512];
        size_t count;
        TRY(serial_receive(serial, bytes, sizeof bytes, STEP_MS, &count, why));
        bytes_since_record += count;
        for (size_t i = 0; i < count; i++) {
            struct reading reading;
            if (fastrak_take_byte(&records, (char)bytes[i], &reading)) {
                publish(tracker, &reading);
                last_record_ns = clock_now_ns();
                bytes_since_record = 0;
            }
        }
        if (clock_seconds_since(last_record_ns) > SILENCE_S)
            return why_failed(why, "%s at %d baud",
                              bytes_since_record > FASTRAK_RECORD_BYTES ? "only garbage comes"
                                                                        : "nothing answers",
                              tracker->desc.baud);
    }
    return serial_send(serial, STOP_COMMAND, sizeof STOP_COMMAND - 1, why);
}

static void *track(void *context)
{
    struct tracker *tracker = context;
    while (!tracker->closing) {
        struct serial *serial;
        struct why why;
        enum status status = serial_open(tracker->desc.port.text, tracker->desc.baud, &serial, &why);
        if (status == STATUS_OK) {
            status = stream(tracker, serial, &why);
            serial_close(serial);
        }
        if (status != STATUS_OK)
            report_down(tracker, why.text);
        rest(tracker, RETRY_STEPS);
    }
    return NULL;
}

struct tracker *tracker_open(const struct tracker_desc *desc)
{
    struct tracker *tracker = memory_new(1, sizeof *tracker);
    tracker->desc = *desc;
    pthread_mutex_init(&tracker->lock, NULL);
    /* Asked here as well, so that even the shortest run says that the port is missing. */
    if (!path_exists(desc->port.text))
        report_down(tracker, "there is no such port");
    tracker->has_thread = pthread_create(&tracker->thread, NULL, track, tracker) == 0;
    if (!tracker->has_thread)
        report_down(tracker, "its thread cannot start");
    return tracker;
}

void tracker_close(struct tracker *tracker)
{
    if (!tracker)
        return;
    tracker->closing = true;
    if (tracker->has_thread)
        pthread_join(tracker->thread, NULL);
    pthread_mutex_destroy(&tracker->lock);
    free(tracker);
}

bool tracker_poll_news(struct tracker *tracker, struct why *out_news)
{
    pthread_mutex_lock(&tracker->lock);
    const bool has_news = tracker->news.text[0] != '\0';
    if (has_news)
        *out_news = tracker->news;
    tracker->news.text[0] = '\0';
    pthread_mutex_unlock(&tracker->lock);
    return has_news;
}

bool tracker_pose(struct tracker *tracker, struct head_pose *out_pose)
{
    pthread_mutex_lock(&tracker->lock);
    const bool has_reading = tracker->has_reading;
    const struct reading now = tracker->latest;
    const struct reading centre = tracker->centre;
    pthread_mutex_unlock(&tracker->lock);
    if (!has_reading)
        return false;
    /* Seen from above, the transmitter's y and x lie as a chart's east and north. */
    const struct vec2 moved_ft = {(now.position_in[1] - centre.position_in[1]) / INCHES_PER_FOOT,
                                  (now.position_in[0] - centre.position_in[0]) / INCHES_PER_FOOT};
    const struct vec2 bow = vec2_from_bearing(centre.azimuth_deg);
    *out_pose = (struct head_pose){
        .yaw_deg = angle_turn(centre.azimuth_deg, now.azimuth_deg),
        .pitch_deg = now.elevation_deg,
        .roll_deg = now.roll_deg,
        .right_ft = vec2_dot(moved_ft, vec2_right(bow)),
        .forward_ft = vec2_dot(moved_ft, bow),
        .up_ft = (centre.position_in[2] - now.position_in[2]) / INCHES_PER_FOOT,
    };
    return true;
}

void tracker_centre(struct tracker *tracker)
{
    pthread_mutex_lock(&tracker->lock);
    tracker->centre = tracker->latest;
    pthread_mutex_unlock(&tracker->lock);
}
