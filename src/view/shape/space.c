#include "shape/space.h"

/* Swings `from` towards `to`, and `to` on round with it. */
static void swing(struct vec3 *from, struct vec3 *to, double angle_deg)
{
    const double sine = sin(angle_to_rad(angle_deg)), cosine = cos(angle_to_rad(angle_deg));
    const struct vec3 swung = vec3_step(vec3_scale(*from, cosine), *to, sine);
    *to = vec3_step(vec3_scale(*to, cosine), *from, -sine);
    *from = swung;
}

struct placing placing_at(struct vec3 origin, double heading_deg)
{
    const struct vec2 forward = vec2_from_bearing(heading_deg);
    return (struct placing){origin, vec3_raised(vec2_right(forward), 0), vec3_raised(forward, 0), {0, 0, 1}};
}

struct placing placing_turned(struct placing placing, double yaw_deg, double pitch_deg, double roll_deg)
{
    swing(&placing.forward, &placing.right, yaw_deg);
    swing(&placing.forward, &placing.up, pitch_deg);
    swing(&placing.up, &placing.right, roll_deg);
    return placing;
}

struct placing placing_scaled(struct placing placing, double factor)
{
    return (struct placing){placing.origin, vec3_scale(placing.right, factor),
                            vec3_scale(placing.forward, factor), vec3_scale(placing.up, factor)};
}

struct vec3 placing_direction(const struct placing *placing, struct vec3 local)
{
    return vec3_step(vec3_step(vec3_scale(placing->right, local.x), placing->forward, local.y), placing->up,
                     local.z);
}

struct vec3 placing_point(const struct placing *placing, struct vec3 local)
{
    return vec3_add(placing->origin, placing_direction(placing, local));
}

static double part_along(struct vec3 offset, struct vec3 axis)
{
    return vec3_dot(offset, axis) / vec3_dot(axis, axis);
}

struct vec3 placing_local(const struct placing *placing, struct vec3 point)
{
    const struct vec3 offset = vec3_sub(point, placing->origin);
    return vec3_of(part_along(offset, placing->right), part_along(offset, placing->forward),
                   part_along(offset, placing->up));
}
