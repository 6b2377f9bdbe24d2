// Broken water, over the sea or the hull. a_extra holds, each from 0 to 1: how much is foam, how milky with
// bubbles it is, and how solid a sheet of clear water it is. a_normal shades waves that have a shape.
// One pattern is fixed in the water, and the other follows a_uv.

VARYING vec4 v_uv;
VARYING vec4 v_water;
VARYING vec4 v_foam; // Its colour, and how much there is

#ifdef VERTEX
const vec3 MILKY_WATER = vec3(0.085, 0.215, 0.205);
const float LACE_TILE = 13.0;

vec4 over(vec4 top, vec4 bottom)
{
    return top + bottom * (1.0 - top.a);
}

void main()
{
    vec3 offset = a_position - u_eye;
    float distance = length(offset);
    vec3 sight = offset / distance;
    vec3 horizon = horizon_colour(sight);
    float clear = clarity(distance);

    // A wave shows by how much more, or less, sky it mirrors than level water would.
    float facing = saturate(0.08 - dot(sight, a_normal));
    vec3 sky = sky_colour(horizon, saturate(reflect(sight, a_normal).z + 0.15));
    vec3 body = mix(DEEP_WATER, MILKY_WATER, a_extra.y) * light_on_water();
    vec3 water = sqrt(mix(body, sky * sky, fresnel(facing) * (0.85 - 0.3 * a_extra.y)));
    float opacity = max(max(a_extra.z, min(1.6 * a_extra.y, 0.8)), min(3.5 * length(a_normal.xy), 0.6));
    v_water = vec4(mix(horizon, water, clear), 1.0) * opacity * a_colour.a;

    vec3 white = sqrt(0.9 * (u_sky_light + u_key_light * saturate(0.2 + 0.7 * dot(a_normal, u_key))));
    v_foam = vec4(mix(horizon, white, clear), a_extra.x * a_colour.a);
    v_uv = vec4(a_position.xy / LACE_TILE, a_uv);
    gl_Position = u_projection * vec4(offset, 1.0);
}
#else
void main()
{
    vec2 fixed_pattern = texture(u_texture0, v_uv.xy, -1.2).rg;
#if QUALITY > QUALITY_LOW
    vec2 moving = texture(u_texture0, v_uv.zw, -1.0).rg;
#else
    vec2 moving = fixed_pattern.gr;
#endif
    float pattern = 0.42 * fixed_pattern.r + 0.2 * moving.r + 0.38 * moving.g;
    float foam = saturate((pattern + 0.95 * v_foam.a - 0.93) * 3.0) * saturate(v_foam.a * 8.0);
    vec4 water = v_water * (0.72 + 0.5 * moving.g * v_foam.a + 0.28 * fixed_pattern.g);
    o_colour = mix(water, vec4(v_foam.rgb * (0.84 + 0.22 * pattern), 1.0), foam);
}
#endif
