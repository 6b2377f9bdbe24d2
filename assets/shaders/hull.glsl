// The boat's own hull: dry on top, wet lower down, and dimly seen under the water. The texture's alpha is
// its gloss.

VARYING vec3 v_offset;
VARYING vec3 v_local;
VARYING vec3 v_normal;
VARYING vec2 v_uv;

uniform mat4 u_model;

#ifdef VERTEX
void main()
{
    v_offset = (u_model * vec4(a_position, 1.0)).xyz;
    v_local = a_position;
    v_normal = mat3(u_model) * a_normal;
    v_uv = a_uv;
    gl_Position = u_projection * vec4(v_offset, 1.0);
}
#else
uniform vec4 u_sail;      // The y of its middle, its half length, its top, and the height of its planes
uniform vec3 u_local_key; // Towards the light, on the boat's axes
uniform vec3 u_wetting;   // The height that is wet; the y where the bow wave wets it all; and rain

// 0 in the shadow of the sail or its planes.
float sunlit()
{
    vec3 from_sail = v_local - vec3(0.0, u_sail.x, 0.0);
    vec2 stretch = vec2(1.0 / 0.95, 1.0 / u_sail.y);
    vec2 start = from_sail.xy * stretch, run = u_local_key.xy * stretch;
    float per_rise = 1.0 / max(u_local_key.z, 0.02);
    float nearest = clamp(-dot(start, run) / (dot(run, run) + 1e-6), 0.0, (u_sail.z - v_local.z) * per_rise);
    float sail = saturate((length(start + run * nearest) - 0.93) * 7.0);
    vec2 at_planes = abs(from_sail.xy + u_local_key.xy * (u_sail.w - v_local.z) * per_rise - vec2(0.0, 0.6));
    float planes = saturate(max(at_planes.x - 4.9, at_planes.y - 1.25 + 0.09 * at_planes.x) * 7.0);
    return sail * planes;
}

void main()
{
    vec4 texel = texture(u_texture0, v_uv, -0.9);
    float height = v_offset.z + u_eye.z;
    vec3 sight = normalize(v_offset);
    vec3 normal = normalize(v_normal);
    float facing = saturate(-dot(sight, normal));
    float streaks = texel.a - 0.5;
    float wet = max(saturate(max(u_wetting.x - height, (v_local.y - u_wetting.y) * 0.12) * 5.0 + streaks * 4.0), u_wetting.z);

    vec3 key = u_key_light * sunlit();
    vec3 albedo = texel.rgb * (1.0 - 0.35 * wet);
    vec3 light = albedo * albedo * (u_sky_light * (0.7 + 0.3 * normal.z) + key * saturate(dot(normal, u_key)));
    vec3 bounce = reflect(sight, normal);
    vec3 horizon = horizon_colour(sight);
    vec3 sky = sky_colour(horizon, abs(bounce.z));
    float broad = square(square(saturate(dot(bounce, u_key))));
    float sharp = square(square(square(square(broad))));
    float gloss = mix(0.22 * texel.a, 0.4 + 0.5 * texel.a, wet);
    light += gloss * (sky * sky * fresnel(facing) + key * mix(0.3 * broad, 0.9 * sharp, wet));

    float sunk = saturate(-height * 12.0);
    light = mix(light, DEEP_WATER * light_on_water() * 0.35, sunk);
    float opacity = mix(1.0, 0.6 * saturate(1.0 + height * 1.1), sunk) * saturate(facing * 18.0);
    o_colour = vec4(mix(horizon, sqrt(light), clarity(length(v_offset))), 1.0) * opacity;
}
#endif
