// Goes in front of every program, after VERTEX or FRAGMENT and QUALITY are defined.
// Lengths are metres, with z up from the water. An offset is a position less the eye's.
// A "light" is linear. A "colour" is as displayed, which is taken to be the square root of a light.

#define QUALITY_LOW 1
#define QUALITY_HIGH 3

#ifdef VERTEX
#define VARYING out
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec4 a_extra;
#else
#define VARYING in
out vec4 o_colour; // Premultiplied
#endif

uniform sampler2D u_texture0;
uniform sampler2D u_texture1;

uniform mat4 u_projection; // From an offset
uniform vec3 u_eye;
uniform float u_pixel; // What one spans, a metre away
uniform float u_time;
uniform float u_per_visibility;

// As in struct lighting.
uniform float u_darkness;
uniform vec3 u_sun;
uniform vec3 u_key;
uniform vec3 u_key_light;
uniform vec3 u_sky_light;
uniform vec3 u_zenith;
uniform vec3 u_horizon;
uniform vec3 u_sunward;

const vec3 DEEP_WATER = vec3(0.012, 0.043, 0.050); // The light it sends up, for each unit that falls on it

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

float square(float value)
{
    return value * value;
}

// The colour of the sky at the horizon in a direction, and so of the haze in front of anything there.
vec3 horizon_colour(vec3 direction)
{
    float sunward = 0.5 + 0.5 * dot(direction.xy, u_sun.xy);
    return mix(u_horizon, u_sunward, sunward * square(square(sunward)));
}

// Blue arrives before red leaves, which is what turns a sunset through yellow instead of grey.
vec3 sky_colour(vec3 horizon, float sine_of_height)
{
    vec3 rise = sine_of_height * vec3(1.20, 1.16, 1.22) / (sine_of_height + vec3(0.20, 0.24, 0.22));
    return mix(horizon, u_zenith, rise);
}

// How much of a thing's own colour survives the haze. None does at the visibility.
float clarity(float distance)
{
    float part = saturate(distance * u_per_visibility);
    return (1.0 - part) * (1.0 - 0.75 * part);
}

vec3 light_on_water()
{
    return u_sky_light + u_key_light * max(u_key.z, 0.0);
}

// Schlick's approximation, for water or paint.
float fresnel(float facing)
{
    float away = 1.0 - facing;
    return 0.02 + 0.98 * away * square(square(away));
}
