// Models. a_extra is gloss; glow after dark, or when negative mottling; a rod's radius, or when negative
// ribbing; and how much of u_paint to use.

VARYING vec4 v_place;  // In the texture; the height above the water; and the gloss
VARYING vec4 v_normal; // With the glow or mottling
VARYING vec3 v_offset;
VARYING vec4 v_color;
VARYING vec4 v_haze;      // With the clarity
flat VARYING vec4 v_sky_light; // With the fluorescence
flat VARYING vec4 v_key;       // With how far the texture reaches from its middle
flat VARYING vec3 v_key_light, v_zenith;

#ifdef VERTEX
uniform mat4 u_model;
uniform vec4 u_paint;  // A color, and how fluorescent it is
uniform vec3 u_detail; // The least radius of a rod, in pixels; the scale of uv about the middle; and its reach

void main()
{
    float scale = length(u_model[0].xyz);
    v_normal = vec4(mat3(u_model) * a_normal / scale, min(a_extra.y, a_extra.y * u_darkness));
    v_offset = (u_model * vec4(a_position, 1.0)).xyz;
    float distance = length(v_offset);
    if (a_extra.z > 0.0)
        v_offset += v_normal.xyz * max(u_detail.x * u_pixel * distance - a_extra.z * scale, 0.0);
    v_place = vec4(0.5 + (a_uv - 0.5) * u_detail.y, v_offset.z + u_eye.z - hull_down(v_offset), a_extra.x);
    v_color = vec4(mix(a_color.rgb, a_color.rgb * u_paint.rgb, a_extra.w), a_color.a);
    v_haze = vec4(horizon_color(v_offset / distance), clarity(distance));
    v_sky_light = vec4(u_sky_light, u_paint.a);
    v_key = vec4(u_key, u_detail.z);
    v_key_light = u_key_light;
    v_zenith = u_zenith;
    receive_shadow(v_offset, v_normal.xyz, 1.0);
    gl_Position = project(v_offset);
}
#else
const vec3 LAMPLIGHT = vec3(1.0, 0.68, 0.32);

// Every texture repeats, and labels are clamped here, since each kind of sampler would be compiled apart.
void main()
{
    vec4 texel = texture(u_texture0, clamp(v_place.xy, 0.5 - v_key.w, 0.5 + v_key.w));
    if (v_place.z < 0.0 || texel.a < 0.5)
        discard;
    vec3 sight = normalize(v_offset);
    vec3 normal = normalize(gl_FrontFacing ? v_normal.xyz : -v_normal.xyz);
    vec3 albedo = texel.rgb / texel.a * v_color.rgb;
    albedo *= 1.0 + 0.36 * min(v_normal.w, 0.0) * saturate((texel.g - 0.942) * 110.0);
    // The sky is brighter on the sun's side, which gives shaded things their shape.
    float sunward = dot(normal, v_key.xyz);
    vec3 falling = v_sky_light.rgb * (0.78 + 0.27 * normal.z + 0.2 * sunward + v_sky_light.a) + v_key_light * saturate(sunward);
    vec3 light = albedo * albedo * falling + LAMPLIGHT * max(v_normal.w, 0.0);

    vec3 bounce = reflect(sight, normal);
    vec3 sky = sky_color(v_haze.rgb, v_zenith, abs(bounce.z)) * (0.7 + 0.3 * clamp(bounce.z * 8.0, -1.0, 1.0));
    float highlight = square(square(square(saturate(dot(bounce, v_key.xyz) * 1.5 - 0.5))));
    light += v_place.w * texel.r * (sky * sky * (0.03 + 0.5 * fresnel(abs(dot(sight, normal)))) + v_key_light * highlight * 0.22);
    o_color = vec4(mix(v_haze.rgb, sqrt(abs(light)), v_haze.a), 1.0) * v_color.a * saturate(2.0 * texel.a - 1.0);
}
#endif
