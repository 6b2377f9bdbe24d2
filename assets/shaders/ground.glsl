// Land, with heights from chart datum. a_color is its dry color; a_extra is how far the vertex is pushed
// under the water, in pixels; how mottled the ground is; and how far the vertex is raised, in pixels. On a bank,
// a_uv and a_extra.w are the step to the next vertex up it.

VARYING vec4 v_place;  // In the texture; the height above the water; and the distance over the visibility
VARYING vec4 v_color; // With the mottling
noperspective VARYING vec4 v_haze; // With the brightness of surf

#ifdef VERTEX
uniform float u_tide;

const float LAP_M = 0.05;

void main()
{
    vec3 position = a_position - vec3(0.0, 0.0, u_tide);
    float range = distance(position, u_eye);
    // What is well under water would be shaded only to be discarded, so a vertex there slides up the bank.
    float sunk = -position.z - LAP_M - 2.0 * u_pixel * range;
    position += vec3(a_uv, a_extra.w) * saturate(sunk / max(a_extra.w, 1e-3));
    // The toe of a beach reaches far enough down the screen for its waterline to be faded in.
    position.z = mix(position.z, min(position.z, -a_extra.x * u_pixel * range), sign(a_extra.x));
    // Likewise its top, or the edge between sand and grass would crawl.
    position.z += a_extra.z * min(u_pixel * range, 3.0) * step(u_eye.z, 25.0);
    vec3 offset = position - u_eye;
    // Height shifts the texture, or a bank would be streaked down its slope.
    float lap = LAP_M * sin(u_time * 0.9 + position.x + position.y);
    v_place = vec4(position.xy / (u_eye.z > 80.0 ? 1100.0 : 170.0) + (position.z + u_tide) * vec2(0.031, 0.047), position.z + lap - hull_down(offset), range * u_per_visibility);
    vec3 light = u_sky_light + u_key_light * saturate(0.15 + 0.85 * dot(a_normal, u_key));
    // From aloft the billboards of trees do not cover the ground, so green land takes the color of woods.
    float wooded = smoothstep(25.0, 120.0, u_eye.z) * saturate((a_color.g - a_color.r) * 40.0) * step(0.95, a_extra.y);
    v_color = vec4(a_color.rgb * (1.0 - wooded * vec3(0.42, 0.3, 0.32)) * sqrt(light), a_extra.y);
    v_haze = vec4(horizon_color(offset / range), 0.9 * sqrt(light_on_water().g));
    receive_shadow(offset, a_normal, 1.0);
    gl_Position = project(offset);
}
#else
uniform vec3 u_horizon;

void main()
{
    vec3 grain = grain_at(u_texture0, v_place.xy, 2.5);
    float height = v_place.z;
    float pixel_height = fwidth(height) + 1e-4;
    float opacity = saturate(height / pixel_height + 0.5);
    if (opacity < 0.02)
        discard;

    vec3 color = v_color.rgb * (1.0 + v_color.a * (grain.r + grain.b) * vec3(0.7, 0.6, 0.55));
    float wet = saturate((0.45 + 0.5 * grain.b - height) / max(pixel_height, 0.3) + 0.5);
    color *= 1.0 - wet * vec3(0.36, 0.35, 0.30);
    float surf = saturate((0.08 + 0.3 * grain.r - height) / max(pixel_height, 0.04) + 0.5) * saturate(0.12 / pixel_height);
    // Seen from straight above, a huge triangle that Mesa has clipped can get a haze that is not a number.
    vec4 haze = v_haze.a >= 0.0 ? v_haze : vec4(u_horizon, 0.0);
    color = mix(color, vec3(haze.a), 0.6 * surf);
    o_color = vec4(mix(haze.rgb, color, clarity_of_land(v_place.w)), 1.0) * opacity;
}
#endif
