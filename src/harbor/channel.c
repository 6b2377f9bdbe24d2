#include "ood/harbor/channel.h"

#include <string.h>

static bool segment_contains(const struct segment *segment, struct vec2 position)
{
    if (!box_contains(segment->bounds, position))
        return false;
    struct vec2 corners[4];
    memcpy(corners, segment->corners, sizeof corners);
    return ring_contains((struct ring){corners, 4}, position);
}

int channel_segment_at(const struct channel *channel, struct vec2 position)
{
    for (size_t first = 0; first < channel->segment_count; first += SEGMENTS_PER_STRETCH) {
        if (!box_contains(channel->stretches[first / SEGMENTS_PER_STRETCH], position))
            continue;
        for (size_t i = first; i < first + SEGMENTS_PER_STRETCH && i < channel->segment_count; i++)
            if (segment_contains(&channel->segments[i], position))
                return (int)i;
    }
    return SEGMENT_NONE;
}

/* The outline's edge that is nearest. */
static size_t nearest_edge(struct ring outline, struct vec2 position)
{
    size_t nearest = 0;
    double least_squared = INFINITY;
    for (size_t i = 0; i < outline.count; i++) {
        const struct vec2 gap = vec2_sub(position, line_nearest(ring_edge(outline, i), position));
        if (vec2_dot(gap, gap) < least_squared) {
            least_squared = vec2_dot(gap, gap);
            nearest = i;
        }
    }
    return nearest;
}

int channel_nearest_segment(const struct channel *channel, struct vec2 position)
{
    const int inside = channel_segment_at(channel, position);
    if (inside != SEGMENT_NONE || channel->segment_count == 0)
        return inside;
    /* The edges run up the left side, across the inner end, down the right side and across the outer end. */
    const int count = (int)channel->segment_count;
    const int edge = (int)nearest_edge(channel->outline, position);
    if (edge <= count)
        return edge < count ? edge : count - 1;
    return edge <= 2 * count ? 2 * count - edge : 0;
}

struct vec2 channel_nearest_point(const struct channel *channel, struct vec2 position)
{
    if (channel->segment_count == 0 || channel_segment_at(channel, position) != SEGMENT_NONE)
        return position;
    return line_nearest(ring_edge(channel->outline, nearest_edge(channel->outline, position)), position);
}

double channel_distance_yd(const struct channel *channel, struct vec2 position)
{
    return channel->segment_count == 0 ? INFINITY
                                       : vec2_distance(position, channel_nearest_point(channel, position));
}
