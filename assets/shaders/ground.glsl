// Land, with heights from chart datum. a_colour is its dry colour; a_extra is how far the vertex is pushed
// under the water, in pixels, and how mottled the ground is.

VARYING vec3 v_offset;
VARYING vec4 v_colour;
VARYING float v_height; // Above the water

uniform float u_tide;

#ifdef VERTEX
void main()
{
    vec3 position = a_position - vec3(0.0, 0.0, u_tide);
    // The toe of a beach reaches far enough down the screen for its waterline to be faded in.
    position.z = mix(position.z, min(position.z, -a_extra.x * u_pixel * distance(position, u_eye)), sign(a_extra.x));
    v_offset = position - u_eye;
    v_height = position.z;
    vec3 light = u_sky_light + u_key_light * saturate(0.15 + 0.85 * dot(a_normal, u_key));
    v_colour = vec4(a_colour.rgb * sqrt(light), a_extra.y);
    gl_Position = u_projection * vec4(v_offset, 1.0);
}
#else
void main()
{
    vec2 place = v_offset.xy + u_eye.xy;
    vec3 grain = texture(u_texture0, place / 170.0, -2.5).rgb - 0.5;
    float pixel_height = fwidth(v_height) + 1e-4;
    float lap = 0.04 * sin(u_time * 0.9 + grain.g * 25.0);
    float height = v_height + lap;
    float opacity = saturate(height / pixel_height + 0.5);
    if (opacity < 0.02)
        discard;

    vec3 colour = v_colour.rgb * (1.0 + v_colour.a * (grain.r + grain.b) * vec3(1.0, 0.85, 0.8));
    float wet = saturate((0.45 + 0.5 * grain.b - height) / max(pixel_height, 0.3) + 0.5);
    colour *= 1.0 - wet * vec3(0.36, 0.35, 0.30);
    float surf = saturate((0.08 + 0.3 * grain.r - height) / max(pixel_height, 0.04) + 0.5) * saturate(0.12 / pixel_height);
    colour = mix(colour, sqrt(light_on_water()) * 0.9, 0.6 * surf);

    float distance = length(v_offset);
    o_colour = vec4(mix(horizon_colour(v_offset / distance), colour, clarity(distance)), 1.0) * opacity;
}
#endif
