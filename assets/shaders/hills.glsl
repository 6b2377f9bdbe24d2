// Hills, with heights from chart datum. u_texture1 holds the normal, how thickly things grow, and how built up the
// ground is. a_extra.w is how far the vertex is raised, in pixels. PLAIN draws the level ground that they rise from.
//
// SLIVER is for triangles that are only a few pixels tall, most of whose shading would be wasted on the pixels around
// them. It colors each vertex and not each pixel, so the fragment shader's inputs are only variables of the vertex shader.

#ifdef SLIVER
VARYING vec4 v_color;
#define SMOOTH_INPUT
#define FLAT_INPUT
#else
#define SMOOTH_INPUT VARYING
#define FLAT_INPUT flat VARYING
#endif
SMOOTH_INPUT vec4 v_place; // In each texture
SMOOTH_INPUT vec4 v_haze;  // With the part of the visibility
FLAT_INPUT vec4 v_growth;  // With the lushness
FLAT_INPUT vec3 v_grass;
#ifdef PLAIN
FLAT_INPUT vec3 v_light;
#else
SMOOTH_INPUT vec2 v_heights; // Above the water, in pixels; and above datum
FLAT_INPUT vec3 v_rock, v_key, v_key_light, v_sky_light;
#endif

const float GRAIN_M = 430.0;
const vec3 PAVING = vec3(0.53, 0.52, 0.49);
const vec3 WALLS = vec3(0.80, 0.76, 0.69);

vec3 ground_color(vec3 grain, vec4 relief, float joints, float clear)
{
    float grown = saturate((relief.b + 1.1 * grain.r + 0.35 * grain.b + v_growth.a - 1.0) * 2.6 + 0.5);
    vec3 color = mix(v_grass, v_growth.rgb, grown) * (1.0 + 0.5 * grain.g - 0.5 * grain.r);
#ifdef PLAIN
    // Among houses the paving is in patches.
    float paved = saturate(3.2 * relief.a - 1.45 - 15.0 * grain.r * relief.a * saturate(0.85 - relief.a));
    color = mix(color, PAVING * (1.06 + 0.3 * grain.b + 0.1 * grain.r - 0.45 * joints), max(paved, 0.5 * relief.a));
    color *= v_light;
#else
    // A town is walls among its trees, and then paving.
    color = mix(color, PAVING * (1.0 + 0.5 * grain.b), relief.a * relief.a * 0.9);
    color = mix(color, WALLS, saturate(relief.a * 2.0) * saturate(0.16 - 16.0 * grain.r * abs(grain.r)) * 0.75);
    // What is too steep to hold soil is rock, in level beds.
    vec2 lean = 2.0 * relief.xy - 1.0;
    float steepness = dot(lean, lean);
    float bare = saturate((steepness - 0.24 + 0.5 * grain.b - 0.3 * grown) * 6.0);
    color = mix(color, v_rock * (0.95 + 0.025 * zigzag(v_heights.y * 0.09 + 1.5 * grain.g) + 0.45 * grain.r), bare);

    vec3 normal = vec3(lean + 0.5 * grain.rb * (0.25 + bare), sqrt(max(1.0 - steepness, 0.0)));
    color *= sqrt(v_sky_light * (1.15 - 0.35 * relief.b - 0.3 * steepness) + v_key_light * saturate(0.1 + 0.9 * dot(normal, v_key)));
#endif
    // Blue haze comes first, which is what makes far hills blue.
    return mix(v_haze.rgb, color, clear + clear * (1.0 - clear) * vec3(0.0, -0.12, -0.4));
}

#ifdef VERTEX
uniform vec4 u_relief; // The texture's corner, and one over its size
uniform float u_tide;
uniform vec3 u_grass, u_rock;
uniform vec4 u_growth;
#ifdef SLIVER
uniform sampler2D u_texture1;
#endif

void main()
{
    vec3 offset = a_position - vec3(0.0, 0.0, u_tide) - u_eye;
    float range = length(offset);
    offset.z += a_extra.w * u_pixel * range;
    v_place = vec4(a_position.xy / GRAIN_M, (a_position.xy - u_relief.xy) * u_relief.zw);
    v_haze = vec4(horizon_color(offset / range), haze_aloft(range, a_position.z));
    float water = hull_down(offset) - u_eye.z;
    v_grass = u_grass;
    v_growth = u_growth;
#ifdef PLAIN
    v_light = sqrt(0.98 * u_sky_light + u_key_light * saturate(0.1 + 0.9 * u_key.z));
#else
    v_heights = vec2((offset.z - water) / (u_pixel * range), a_position.z);
    v_rock = u_rock;
    v_key = u_key;
    v_key_light = u_key_light;
    v_sky_light = u_sky_light;
#endif
#ifdef SLIVER
    v_color = vec4(ground_color(vec3(0.0), textureLod(u_texture1, v_place.zw, 0.0), 0.0, clarity_at(v_haze.a)), 1.0) * a_color.a;
#endif
#if defined SLIVER || defined PLAIN
    // What is under water, or under the horizon, is lifted to it.
    offset.z = max(offset.z, water);
#endif
    receive_shadow(offset, vec3(0.0, 0.0, 1.0), 1.0);
    gl_Position = project(offset);
}
#elif defined SLIVER
void main()
{
    o_color = v_color;
}
#else
const float SLAB_M = 7.0;
const float JOINT = 0.012; // Its width, in slabs

// How much of the pixel lies in the joints between slabs. They fade out before they would flicker.
float joints_at(vec2 slabs)
{
    vec2 span = fwidth(slabs) + JOINT;
    vec2 lines = clamp(span - abs(fract(slabs) - 0.5), 0.0, 1.0) * JOINT / (span * span);
    return lines.x + lines.y;
}

void main()
{
    o_color = vec4(ground_color(grain_at(u_texture0, v_place.xy, 2.0), textureLod(u_texture1, v_place.zw, 0.0),
                                joints_at(v_place.xy * (GRAIN_M / SLAB_M)), clarity_of_land(v_haze.a)), 1.0);
#ifndef PLAIN
    if (v_heights.x < 0.0)
        discard;
#endif
}
#endif
