// Piers, buildings and bridges. See facade.h. Windows and piles are drawn here, averaged over each pixel, and the
// upper and lower edges of a wall are smoothed, so that a distant town holds steady without multisampling.
//
// a_uv counts bays and stories. a_color.a is how glassy an opening is; or is 2 for what floats; and is negative for a
// strut, whose a_normal is then its axis. a_extra is the opening's part of a bay and of a story; the part of the
// windows that are lit, or when negative the floodlight; and the signed distance from the middle of a wall or a
// strut to this edge. A copy has its place in a_place, and in a_look.x and a_look.w the sine and cosine of its
// heading, times its scale.
// With LIT, some of the windows are lit.

VARYING vec4 v_place; // Bays and stories; then pixels inside the two smoothed edges
VARYING vec4 v_wall;  // With the opacity
VARYING vec4 v_opening; // With the brightness of a lit window
VARYING float v_above;  // Pixels above the water
flat VARYING vec3 v_pattern;

#ifdef VERTEX
uniform float u_tide;

const vec3 LAMPLIGHT = vec3(1.0, 0.68, 0.32);
const float FRINGE_PX = 0.8;

void main()
{
    mat2 turn = mat2(a_look.w, -a_look.x, a_look.x, a_look.w);
    float scale = length(turn[0]);
    vec3 position = a_place.xyz + vec3(turn * a_position.xy, scale * a_position.z);
    vec3 offset = position - vec3(0.0, 0.0, abs(a_color.a) > 1.5 ? 0.0 : u_tide) - u_eye;
    float distance = length(offset);
    // Distances in pixels are multiplied by the depth here, and divided by it for each fragment. Otherwise a long wall
    // that passes near the eye would fade out there.
    float depth = max(project(offset).w, 1.0), pixel = depth * u_pixel;
    vec3 sight = offset / distance;
    float side = sign(a_extra.w);
    float half_px = abs(a_extra.w) / pixel;
    vec3 normal = vec3(turn * a_normal.xy / max(scale, 1e-6), a_normal.z);
    vec3 across = vec3(0.0, 0.0, 1.0);
    float reach_px = half_px + FRINGE_PX;
    float opacity = side == 0.0 ? 1.0 : saturate(2.0 * half_px + 0.2);
    if (a_color.a < 0.0) {
        across = normalize(cross(normal, sight));
        normal = normalize(0.7 * side * across - sight);
        reach_px = max(half_px, 0.5) + 0.5;
        opacity = saturate(2.0 * half_px);
    }
    // A strut's vertices are on its axis, and a wall's are at its edges.
    offset += across * side * (a_color.a < 0.0 ? reach_px : FRINGE_PX) * pixel;
    vec2 inside = side == 0.0 ? vec2(1e6) : depth * reach_px * vec2(1.0 - side, 1.0 + side);
    v_place = vec4(a_uv, inside);
    v_above = (offset.z + u_eye.z - hull_down(offset)) / u_pixel + 0.5 * depth;

    vec3 haze = horizon_color(sight);
    float clear = clarity(distance);
    float sunward = dot(normal, u_key);
    vec3 falling = u_sky_light * (0.78 + 0.27 * normal.z + 0.2 * sunward) + u_key_light * saturate(sunward);
    falling += LAMPLIGHT * max(-a_extra.z, 0.0) * u_darkness * (0.1 + 0.08 * normal.z);
    vec3 light = a_color.rgb * a_color.rgb * 0.88 * falling;
    vec3 sky = sky_color(horizon_color(reflect(sight, normal)), u_zenith, 0.12 + abs(sight.z));
    vec3 opening = mix(0.06 * light, 0.12 * light + 0.26 * sky * sky * (0.8 + 0.4 * sunward), max(a_color.a, 0.0));
    if (normal.z > 0.99 && a_extra.x > 0.0) {
        opening = light; // The slabs of a deck, between dark joints
        light *= 0.4;
    }
    v_wall = vec4(mix(haze, min(sqrt(light), 1.0), clear), opacity);
    v_opening = vec4(mix(haze, sqrt(opening), clear), sqrt(clear) * smoothstep(0.15, 0.8, u_darkness));
    v_pattern = a_extra.xyz;
    receive_shadow(offset, normal, step(0.0, a_color.a));
    gl_Position = project(offset);
}
#else
// How much of the way from 0 to `at` is open.
vec2 opened(vec2 at)
{
    return floor(at) * v_pattern.xy + min(fract(at), v_pattern.xy);
}

void main()
{
    vec2 span = fwidth(v_place.xy) + 1e-3;
    float alpha = saturate(min(min(v_place.z, v_place.w), v_above) * gl_FragCoord.w) * v_wall.a;
    if (alpha < 0.03)
        discard;
    vec2 open = (opened(v_place.xy + 0.5 * span) - opened(v_place.xy - 0.5 * span)) / span;
    vec3 color = mix(v_wall.rgb, v_opening.rgb, open.x * open.y);
#ifdef LIT
    // Windows smaller than a pixel are lit in groups, or they would merge into an even glow.
    vec2 room = floor(v_place.xy * min(per_octave(2.6 * span), 1.0));
    vec2 mixed = fract(room * vec2(0.1031, 0.1973));
    mixed += dot(mixed, mixed.yx + 33.33);
    float chance = fract(mixed.x * mixed.y);
    vec3 lamp = mix(vec3(1.0, 0.8, 0.48), vec3(0.86, 0.9, 0.88), fract(chance * 37.0));
    color += float(chance < v_pattern.z) * sqrt(saturate(open.x * open.y)) * v_opening.a * lamp * (0.35 + 0.55 * fract(chance * 91.0));
    color = min(color, 1.0);
#else
    // Each slab of a deck has its own shade.
    vec2 slab = floor(v_place.xy);
    color *= 1.0 + step(0.98, v_pattern.x) * (0.08 * fract(slab.x * (0.37 + 0.083 * slab.y) + 0.61 * slab.y) - 0.07) * saturate(1.0 - span.x - span.y);
#endif
    o_color = vec4(color, 1.0) * alpha;
}
#endif
