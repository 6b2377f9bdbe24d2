// Goes in front of every program, after VERTEX or FRAGMENT and QUALITY are defined.
// Lengths are meters, with z up from the water. An offset is a position less the eye's.
// A "light" is linear. A "color" is as displayed, which is taken to be the square root of a light.
//
// Only vertex shaders read uniforms. In a fragment shader llvmpipe spends half a nanosecond a pixel on each
// number of a uniform, and next to nothing on a flat varying, so they are handed on as those.

#define QUALITY_LOW 1
#define QUALITY_HIGH 3

const vec3 DEEP_WATER = vec3(0.010, 0.040, 0.050); // The light it sends up, for each unit that falls on it

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

float square(float value)
{
    return value * value;
}

// From -1 to 1 and back, once in each unit.
float zigzag(float value)
{
    return 4.0 * abs(fract(value) - 0.5) - 1.0;
}

// How much of a reflection shows in a row of pixels, from 0 to 2.
float ripples(float row, float time)
{
    return 2.0 * (abs(fract(row * 0.29 + time * 0.9) - 0.5) + abs(fract(row * 0.113 - time * 0.6) - 0.5));
}

// How much of the sun's side of the sky shows in the horizon's color.
float sunwardness(vec2 direction, vec2 sun)
{
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    return sunward * square(square(sunward));
}

// Blue arrives before red leaves, which is what turns a sunset through yellow instead of gray.
vec3 sky_color(vec3 horizon, vec3 zenith, float sine_of_height)
{
    float rise = 1.22 * sine_of_height / (sine_of_height + 0.22);
    return mix(horizon, zenith, rise + rise * (1.0 - rise) * vec3(0.08, -0.10, 0.0));
}

// How much of a thing's own color survives the haze, at a part of the visibility. None does at the whole.
float clarity_at(float part)
{
    float left = saturate(1.0 - part);
    return left * (0.25 + 0.75 * left);
}

// Schlick's approximation, for water or paint.
float fresnel(float facing)
{
    float away = 1.0 - facing;
    return 0.02 + 0.98 * away * square(square(away));
}

// A picture of `size` may have its mipmap's levels side by side; see picture_finish_levels. This returns the corner
// and the size of a level, in texels.
const int LEVELS = 7;

vec4 level_window(ivec2 size, int level)
{
    ivec2 corner = level == 0 ? ivec2(1) : ivec2(size.x + 3, size.y - (2 * size.y >> level) + 3 * level);
    return vec4(corner, max(size >> level, 1));
}

// The coarsest level whose texel spans no more than `texels` of level 0.
int level_for(float texels)
{
    return clamp((floatBitsToInt(texels) >> 23) - 127, 0, LEVELS - 1);
}

#ifdef VERTEX
#define VARYING out
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_color;
layout(location = 4) in vec4 a_extra;
layout(location = 5) in vec4 a_place; // These two are of a copy, when a mesh is instanced
layout(location = 6) in vec4 a_look;

uniform mat4 u_projection; // From an offset
uniform vec3 u_eye;
uniform float u_pixel; // What one spans, a meter away
uniform float u_time;
uniform float u_per_visibility;
uniform float u_trough; // The water's height where a floating thing lies, if that is below still water

// As in struct lighting.
uniform float u_darkness;
uniform vec3 u_sun;
uniform vec3 u_key;
uniform vec3 u_key_light;
uniform vec3 u_sky_light;
uniform vec3 u_zenith;
uniform vec3 u_horizon;
uniform vec3 u_sunward;

// The sea falls away by this much times the square of the range. It is CAMERA_CURVE_PER_M, refraction included.
const float CURVE = 0.5 / (1.208 * 6371000.0);

float horizon_range()
{
    return sqrt(abs(u_eye.z) / CURVE);
}

// The sea writes no depth, so whatever stands beyond the horizon must cut itself off at this height.
float hull_down(vec3 offset)
{
    return CURVE * square(max(length(offset.xy) - horizon_range(), 0.0)) + u_trough;
}

// From an offset on a flat Earth to clip space. A mirrored eye, under the water, sees the Earth curve upward.
vec4 project(vec3 offset)
{
    return u_projection * vec4(offset.xy, offset.z - sign(u_eye.z) * CURVE * dot(offset.xy, offset.xy), 1.0);
}

// The color of the sky at the horizon in a direction, and so of the haze in front of anything there.
vec3 horizon_color(vec3 direction)
{
    return mix(u_horizon, u_sunward, sunwardness(direction.xy, u_sun.xy));
}

float clarity(float distance)
{
    return clarity_at(distance * u_per_visibility);
}

// Haze lies low, so high ground shows up to twice as far as the visibility. Fog hides it all. This returns
// the part of the visibility, for clarity_at.
float haze_aloft(float distance, float height)
{
    float thinning = 0.85 * saturate(1.0 - 4000.0 * u_per_visibility) * max(height, 0.0) / (abs(height) + 90.0);
    return distance * u_per_visibility * (1.0 - min(thinning, 0.5));
}

vec3 light_on_water()
{
    return u_sky_light + u_key_light * max(u_key.z, 0.0);
}
#else
#define VARYING in
out vec4 o_color; // Premultiplied

uniform sampler2D u_texture0;
uniform sampler2D u_texture1;

// Multisampling shades a sliver of far land at a point outside it, where its distance can come out as anything.
// That shows as a distance that is negative, or that changes by more than itself within a pixel.
float clarity_of_land(float part)
{
#if QUALITY == QUALITY_HIGH
    part = max(part, 2.0 * fwidth(part)) + step(part, 0.0);
#endif
    return clarity_at(part);
}

// One over the greatest power of two that is not above a number, which is far cheaper than by logarithms.
vec2 per_octave(vec2 value)
{
    return intBitsToFloat((254 << 23) - (floatBitsToInt(value) & 0x7f800000));
}

// Reads one of the sea's textures; see sea.h. A filtered fetch costs llvmpipe nine times as much as a plain
// one. So below high quality, this picks the finest level whose texel is over half of `span`, a part of the
// tile, and takes the nearest texel.
vec4 sea_texel(sampler2D tile, vec2 uv, float span)
{
#if QUALITY == QUALITY_HIGH
    return texture(tile, uv, -0.5);
#else
    const int TEXELS = 512;
    float size = min(max(per_octave(vec2(span)).x, 1.0), float(TEXELS));
    int side = int(size);
    ivec2 place = ivec2(floor(uv * size)) & (side - 1);
    return texelFetch(tile, place | ivec2(side & (TEXELS - 1), ~side & TEXELS), 0);
#endif
}

// The most that either coordinate changes across a pixel.
float pixel_span(vec2 uv)
{
    vec2 spans = fwidth(uv);
    return max(spans.x, spans.y);
}

// Below high quality, the grain has its levels side by side.
const int GRAIN_SIZE = 256;

vec3 grain_in_level(sampler2D grain, vec2 uv, int level)
{
    const vec2 SHEET = vec2(GRAIN_SIZE + GRAIN_SIZE / 2 + 4, GRAIN_SIZE + 3 * LEVELS);
    vec4 window = level_window(ivec2(GRAIN_SIZE), level);
    return textureLod(grain, (window.xy + fract(uv) * window.zw) * (1.0 / SHEET), 0.0).rgb;
}

// Reads the grain, about zero, at a level whose texel is finer than a pixel by a number of octaves.
vec3 grain_at(sampler2D grain, vec2 uv, float octaves)
{
#if QUALITY == QUALITY_HIGH
    return texture(grain, uv, -octaves).rgb - 0.5;
#else
    return grain_in_level(grain, uv, level_for(pixel_span(uv) * float(GRAIN_SIZE) * exp2(0.4 - octaves))) - 0.5;
#endif
}
#endif
