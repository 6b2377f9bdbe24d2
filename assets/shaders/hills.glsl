// Hills, with heights from chart datum. u_texture1 holds the normal, how thickly things grow, and how built up the
// ground is. a_extra.w is how far the vertex is raised, in pixels. PLAIN draws the level ground that they rise from.

VARYING vec4 v_place; // In each texture
VARYING vec4 v_haze;  // With the part of the visibility
flat VARYING vec4 v_growth; // With the lushness
flat VARYING vec3 v_grass;
#ifdef PLAIN
flat VARYING vec3 v_light;
#else
VARYING vec3 v_edge; // The opacity; the height above the water, in pixels; and the height above datum
flat VARYING vec3 v_rock, v_key, v_key_light, v_sky_light;
#endif

const float GRAIN_M = 430.0;

#ifdef VERTEX
uniform vec4 u_relief; // The texture's corner, and one over its size
uniform float u_tide;
uniform vec3 u_grass, u_rock;
uniform vec4 u_growth;

void main()
{
    vec3 offset = a_position - vec3(0.0, 0.0, u_tide) - u_eye;
    float range = length(offset);
    offset.z += a_extra.w * u_pixel * range;
    v_place = vec4(a_position.xy / GRAIN_M, (a_position.xy - u_relief.xy) * u_relief.zw);
    v_haze = vec4(horizon_color(offset / range), haze_aloft(range, a_position.z));
    v_grass = u_grass;
    v_growth = u_growth;
    receive_shadow(offset, vec3(0.0, 0.0, 1.0), 1.0);
    gl_Position = project(offset);
#ifdef PLAIN
    v_light = sqrt(0.98 * u_sky_light + u_key_light * saturate(0.1 + 0.9 * u_key.z));
    // The tide covers all of it or none.
    if (a_position.z < u_tide)
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#else
    v_edge = vec3(a_color.a, (offset.z + u_eye.z - hull_down(offset)) / (u_pixel * range), a_position.z);
    v_rock = u_rock;
    v_key = u_key;
    v_key_light = u_key_light;
    v_sky_light = u_sky_light;
#endif
}
#else
const vec3 PAVING = vec3(0.53, 0.52, 0.49);
const vec3 WALLS = vec3(0.80, 0.76, 0.69);
const float SLAB_M = 7.0;
const float JOINT = 0.012; // Its width, in slabs

// How much of the pixel lies in the joints between slabs. They fade out before they would flicker.
float joints(vec2 slabs)
{
    vec2 span = fwidth(slabs) + JOINT;
    vec2 lines = clamp(span - abs(fract(slabs) - 0.5), 0.0, 1.0) * JOINT / (span * span);
    return lines.x + lines.y;
}

void main()
{
    vec3 grain = grain_at(u_texture0, v_place.xy, 2.0);
    vec4 relief = textureLod(u_texture1, v_place.zw, 0.0);
    float grown = saturate((relief.b + 1.1 * grain.r + 0.35 * grain.b + v_growth.a - 1.0) * 2.6 + 0.5);
    vec3 color = mix(v_grass, v_growth.rgb, grown) * (1.0 + 0.5 * grain.g - 0.5 * grain.r);
#ifdef PLAIN
    // Among houses the paving is in patches.
    float paved = saturate(3.2 * relief.a - 1.45 - 15.0 * grain.r * relief.a * saturate(0.85 - relief.a)), opacity = 1.0;
    color = mix(color, PAVING * (1.06 + 0.3 * grain.b + 0.1 * grain.r - 0.45 * joints(v_place.xy * (GRAIN_M / SLAB_M))), max(paved, 0.5 * relief.a));
    color *= v_light;
#else
    if (v_edge.y < 0.0)
        discard;
    // A town is walls among its trees, and then paving.
    color = mix(color, PAVING * (1.0 + 0.5 * grain.b), relief.a * relief.a * 0.9);
    color = mix(color, WALLS, saturate(relief.a * 2.0) * saturate(0.16 - 16.0 * grain.r * abs(grain.r)) * 0.75);
    // What is too steep to hold soil is rock, in level beds.
    vec2 lean = 2.0 * relief.xy - 1.0;
    float steepness = dot(lean, lean), opacity = v_edge.x;
    float bare = saturate((steepness - 0.24 + 0.5 * grain.b - 0.3 * grown) * 6.0);
    color = mix(color, v_rock * (0.95 + 0.025 * zigzag(v_edge.z * 0.09 + 1.5 * grain.g) + 0.45 * grain.r), bare);

    vec3 normal = vec3(lean + 0.5 * grain.rb * (0.25 + bare), sqrt(max(1.0 - steepness, 0.0)));
    color *= sqrt(v_sky_light * (1.15 - 0.35 * relief.b - 0.3 * steepness) + v_key_light * saturate(0.1 + 0.9 * dot(normal, v_key)));
#endif
    // Blue haze comes first, which is what makes far hills blue.
    float clear = clarity_of_land(v_haze.a);
    vec3 through = clear + clear * (1.0 - clear) * vec3(0.0, -0.12, -0.4);
    o_color = vec4(mix(v_haze.rgb, color, through), 1.0) * opacity;
}
#endif
