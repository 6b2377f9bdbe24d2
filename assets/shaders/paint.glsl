// Models that fill much of the screen, such as the own ship, or very little of it. They are lit at each vertex, as solid.glsl lights
// each pixel, which costs a software renderer a third as much. The model's axes may be scaled unequally.
//
// RIBBED also draws the ribs of containers, and MOTTLED a mast's camouflage. OUTLINE
// draws lines that smooth a model's edges. REFLECTION draws its image in the water.

VARYING vec3 v_color;
#if defined RIBBED
VARYING vec2 v_ribs; // Counted along the face; and their depth
#elif defined MOTTLED
VARYING vec3 v_blotches; // The place in their pattern, and how dark they are
#elif defined OUTLINE
VARYING vec3 v_line; // The true line's place on the screen, in pixels, times the last number
#elif defined REFLECTION
VARYING vec2 v_fade; // The opacity, and the time
#endif
#if QUALITY == QUALITY_HIGH
VARYING vec2 v_uv;
#endif

#ifdef VERTEX
uniform mat4 u_model;
uniform vec4 u_paint;   // As in solid.glsl
uniform vec4 u_setting; // 1 under a roof; 1 under floodlights; the least radius of a rod, in pixels; and the highlights' strength
#if defined OUTLINE
uniform vec3 u_screen; // Its size
#elif defined REFLECTION
uniform vec3 u_mirror; // Its opacity at the waterline, and the height where that is gone
uniform sampler2D u_texture0;
#endif

const vec3 LAMPLIGHT = vec3(1.0, 0.68, 0.32);
const float RIBS_PER_M = 2.2;

void main()
{
    mat3 axes = mat3(u_model);
    vec3 normal = normalize(axes * (a_normal / vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]))));
    vec3 offset = (u_model * vec4(a_position, 1.0)).xyz;
    float distance = length(offset);
    if (a_extra.z > 0.0)
        offset += normal * max(u_setting.z * u_pixel * distance - a_extra.z * length(axes[0]), 0.0);
    vec3 sight = offset / distance;
    vec3 haze = horizon_color(sight);

    float sunward = dot(normal, u_key);
    vec3 outdoors = u_sky_light * (0.78 + 0.27 * normal.z + 0.2 * sunward + u_paint.a) + u_key_light * saturate(sunward);
    vec3 indoors = (u_sky_light + 0.25 * u_key_light) * (0.56 + 0.14 * normal.z + 0.06 * a_normal.y + 0.04 * a_normal.x);
    vec3 deck_lights = LAMPLIGHT * u_setting.y * u_darkness * (0.1 + 0.08 * normal.z);
    vec3 albedo = mix(a_color.rgb, a_color.rgb * u_paint.rgb, a_extra.w);
#ifdef REFLECTION
    albedo *= textureLod(u_texture0, a_uv, 4.0).rgb;
#endif
    vec3 light = albedo * albedo * 0.88 * mix(outdoors + deck_lights, indoors, u_setting.x);
    light += LAMPLIGHT * max(a_extra.y, 0.0) * u_darkness;
    vec3 sky = sky_color(haze, u_zenith, abs(reflect(sight, normal).z));
    light += a_extra.x * sky * sky * (0.03 + 0.25 * fresnel(abs(dot(sight, normal)))) * (1.0 - u_setting.x);
    light += a_extra.x * u_key_light * u_setting.w * square(square(square(saturate(dot(reflect(sight, normal), u_key) * 1.5 - 0.5))));
#ifdef MOTTLED
    v_blotches = vec3(vec2(6.5, 5.0) * a_uv, 0.36 * max(-a_extra.y, 0.0));
#endif

    v_color = mix(haze, sqrt(light), clarity(distance));
#ifdef RIBBED
    v_ribs = vec2(RIBS_PER_M * (abs(a_normal.y) > 0.7 ? a_position.x : a_position.y), 0.2 * max(-a_extra.z, 0.0) * clarity(distance));
#endif
#if QUALITY == QUALITY_HIGH
    v_uv = a_uv;
#endif
    receive_shadow(offset, normal, 1.0 - u_setting.x);
    // What is under water is lifted to the surface, which is cheaper than discarding it.
    float water = hull_down(offset) - u_eye.z, height = max(offset.z - water, 0.0);
#ifdef REFLECTION
    height = min(height, u_mirror.y);
    v_fade = vec2(u_mirror.x * (1.0 - height / (u_mirror.y + 1e-3)), u_time);
    height = -height;
#endif
    gl_Position = project(vec3(offset.xy, water + height));
#ifdef OUTLINE
    // It is brought a little nearer, or it would flicker where it runs along a wall.
    gl_Position.z -= 1e-3 * saturate(30.0 / distance) * (gl_Position.w - gl_Position.z);
    v_line = vec3(0.5 * (gl_Position.xy + gl_Position.w) * u_screen.xy, gl_Position.w);
#endif
}
#else
// Nearly a cosine, for much less.
vec2 waves(vec2 turns)
{
    vec2 line = 4.0 * abs(fract(turns) - 0.5) - 1.0;
    return line * (2.0 - abs(line));
}

void main()
{
    float shade = 1.0, opacity = 1.0;
#if defined RIBBED
    shade += v_ribs.y * zigzag(v_ribs.x) * saturate(1.0 - 2.5 * fwidth(v_ribs.x));
#elif defined MOTTLED
    vec2 across = waves(v_blotches.xy + 0.2 * waves(v_blotches.yx * vec2(1.37, 0.83)));
    shade -= v_blotches.z * saturate(14.0 * (across.x + across.y - 0.3));
#elif defined OUTLINE
    opacity = saturate(1.0 - distance(gl_FragCoord.xy, v_line.xy / v_line.z));
#elif defined REFLECTION
    opacity = v_fade.x * ripples(gl_FragCoord.y, v_fade.y);
#endif
#if QUALITY == QUALITY_HIGH
    shade *= texture(u_texture0, v_uv).g / 0.94;
#endif
    o_color = vec4(v_color * shade, 1.0) * opacity;
}
#endif
