/* Courses, edges and centerlines (thesis 4.1.2.1 and H.1). */
#include "ood/base/text.h"
#include "ood/base/units.h"
#include "validate/checks.h"

static const struct rule course_rule = {.check = "course", .unit = "deg", .limit = 0.5};
static const struct rule edges_rule = {.check = "edges", .unit = "deg", .limit = 2.0};
static const struct rule centerline_rule = {.check = "centerline", .unit = "yd", .limit = 5.0};
static const struct rule width_rule = {.check = "width", .unit = "yd", .at_least = true};

static struct vec2 middle_of(struct line line)
{
    return vec2_mix(line.from, line.to, 0.5);
}

static void check_courses(const struct card *card, enum direction direction, struct findings *findings)
{
    for (size_t i = 0; i < card->leg_count; i++) {
        const struct leg *leg = &card->legs[i];
        const double bearing_deg = line_bearing(leg->centerline);
        char subject[32];
        text_format(subject, sizeof subject, "leg %03d %s", leg->course_deg, direction_words[direction]);
        findings_add(findings, course_rule, subject, angle_turn(leg->course_deg, bearing_deg),
                     middle_of(leg->centerline), "the card says %03d, and the centerline runs %05.1f",
                     leg->course_deg, bearing_deg);
    }
}

static void check_edges(const struct segment *segment, const char *subject, struct findings *findings)
{
    const struct line edges[] = {{segment->corners[0], segment->corners[3]},
                                 {segment->corners[1], segment->corners[2]}};
    const int course_deg = angle_round(line_bearing(segment->centerline));
    const double left_deg = angle_turn(course_deg, line_bearing(edges[0]));
    const double right_deg = angle_turn(course_deg, line_bearing(edges[1]));
    const bool right = fabs(right_deg) > fabs(left_deg);
    findings_add(findings, edges_rule, subject, right ? right_deg : left_deg, middle_of(edges[right]),
                 "its %s edge runs %05.1f on leg %03d", right ? "right" : "left", line_bearing(edges[right]),
                 course_deg);
}

/* Both its ends must be midway between the edges. */
static void check_centerline(const struct segment *segment, const char *subject, struct findings *findings)
{
    const struct vec2 *corners = segment->corners;
    const struct line bisector = {vec2_mix(corners[0], corners[1], 0.5),
                                  vec2_mix(corners[3], corners[2], 0.5)};
    struct vec2 worst = segment->centerline.from;
    if (line_length(bisector) == 0.0) {
        findings_add(findings, centerline_rule, subject,
                     line_length(segment->centerline) + centerline_rule.limit, worst,
                     "the segment has no length");
        return;
    }
    if (fabs(line_offset_of(bisector, segment->centerline.to).right_yd) >
        fabs(line_offset_of(bisector, worst).right_yd))
        worst = segment->centerline.to;
    const double right_yd = line_offset_of(bisector, worst).right_yd;
    findings_add(findings, centerline_rule, subject, right_yd, worst,
                 "its centerline lies %s of the middle, going in", right_yd < 0.0 ? "left" : "right");
}

/* Negative where left and right have changed places. */
static void check_width(const struct passage *passage, const struct segment *segment, const char *subject,
                        struct findings *findings)
{
    const struct vec2 *corners = segment->corners;
    const struct line gates[] = {{corners[0], corners[1]}, {corners[3], corners[2]}};
    const struct vec2 right = vec2_right(vec2_sub(middle_of(gates[1]), middle_of(gates[0])));
    double widths_yd[2];
    for (size_t i = 0; i < 2; i++)
        widths_yd[i] = copysign(line_length(gates[i]), vec2_dot(vec2_sub(gates[i].to, gates[i].from), right));
    const bool inner = widths_yd[1] < widths_yd[0];
    struct rule rule = width_rule;
    rule.limit = ceil(passage->boat->hull.beam_ft / FEET_PER_YARD);
    findings_add(findings, rule, subject, widths_yd[inner], middle_of(gates[inner]), "%s at its %s end",
                 widths_yd[inner] < 0.0 ? "left and right are swapped" : "narrowest",
                 inner ? "inner" : "outer");
}

void check_channel(const struct passage *passage, struct findings *findings)
{
    const struct harbor *harbor = passage->harbor;
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        check_courses(&harbor->cards[direction], direction, findings);
    for (size_t i = 0; i < harbor->channel.segment_count; i++) {
        const struct segment *segment = &harbor->channel.segments[i];
        char subject[32];
        text_format(subject, sizeof subject, "segment %zu", i);
        check_width(passage, segment, subject, findings);
        if (!segment->has_centerline)
            continue;
        check_edges(segment, subject, findings);
        check_centerline(segment, subject, findings);
    }
}
