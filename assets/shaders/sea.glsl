// Waves as shading on a level plane, from three fetches of one texture of slopes.
//
// Seen at a slant, a plane's texture is squashed to streaks, but real waves stand up and keep their shape.
// So the sea is cut into rings about the eye, and within each ring the texture is stretched along the line
// of sight. Two layers of waves use rings half a step apart, and each fades out at its own seams.

VARYING vec2 v_offset;

#ifdef VERTEX
void main()
{
    v_offset = a_position.xy;
    gl_Position = u_projection * vec4(a_position.xy, -u_eye.z, 1.0);
}
#else
uniform vec4 u_mapping0, u_mapping1, u_mapping2, u_mapping3; // The u axis over the tile's size, and the eye's place in the tile
uniform vec4 u_phase0, u_phase1, u_phase2, u_phase3;   // The u axis, and the cosine and sine of the phase
uniform float u_slope;     // Its standard deviation
uniform float u_whitecaps;
uniform vec3 u_screen;

const float SLOPE_DEVIATIONS = 8.0;
const float MOST_SQUASH = 4.5;
const float RIPPLES_END = 70.0; // Beyond here the third fetch gives gusts instead
const int RING = 1 << 22;       // In a float's bits, which count about as its logarithm: half an octave

// The slope east and north, in standard deviations.
vec2 waves(vec2 offset, vec4 mapping, vec4 phase)
{
    vec2 uv = vec2(dot(offset, mapping.xy), offset.y * mapping.x - offset.x * mapping.y) + mapping.zw;
#if QUALITY == QUALITY_HIGH
    vec4 texel = texture(u_texture0, uv);
#else
    vec4 texel = texture(u_texture0, uv, -1.3);
#endif
    texel = (texel - 0.5) * SLOPE_DEVIATIONS;
    vec2 slope = texel.xz * phase.z + texel.yw * phase.w;
    return slope.x * phase.xy + slope.y * vec2(-phase.y, phase.x);
}

float stretched(float range, int ring_middle, float kept)
{
    return mix(intBitsToFloat(ring_middle), range, kept);
}

void main()
{
    float range_squared = dot(v_offset, v_offset) + 1e-4;
    float per_range = inversesqrt(range_squared);
    float range = range_squared * per_range;
    vec2 bearing = v_offset * per_range;
    float per_distance = inversesqrt(range_squared + square(u_eye.z));
    vec3 sight = vec3(v_offset, -u_eye.z) * per_distance;

    int bits = floatBitsToInt(range);
    float kept = saturate(MOST_SQUASH * u_eye.z * per_range);
    float first = 1.0 - abs(float(bits & (RING - 1)) * (2.0 / float(RING)) - 1.0);
    first = mix(first, 0.5, saturate(range * (-2.5 / (MOST_SQUASH * u_eye.z)) + 2.5));
    vec2 slope = first * waves(bearing * stretched(range, (bits & -RING) + RING / 2, kept), u_mapping0, u_phase0);
    slope += (1.0 - first) * waves(bearing * stretched(range, (bits + RING / 2) & -RING, kept), u_mapping1, u_phase1);
    slope *= inversesqrt(square(first) + square(1.0 - first));

    float gust = 0.0;
#if QUALITY > QUALITY_LOW
    bool near = range < RIPPLES_END;
    vec2 third = waves(v_offset, near ? u_mapping2 : u_mapping3, near ? u_phase2 : u_phase3);
    slope += third * 0.7 * saturate(1.0 - range / RIPPLES_END);
    gust = third.x * saturate(1.0 - RIPPLES_END * per_range);
#endif
    float rise = dot(slope, bearing);
    slope *= u_slope;

    // Faces that lean away are hidden behind those that lean towards the eye, the more so the lower it is.
    float lean = -sight.z + dot(slope, sight.xy) * 0.85;
    float hidden = u_slope * (2.7 + 0.42 * gust);
    float facing = saturate(0.5 * (lean + sqrt(square(lean) + square(hidden))) + 0.2 * hidden);

    vec3 horizon = horizon_colour(sight);
    vec3 mirrored = sky_colour(horizon, clamp(1.9 * facing + sight.z, 0.0, 1.0));
#if QUALITY == QUALITY_HIGH
    vec2 ripple = vec2(0.02 * dot(slope, vec2(bearing.y, -bearing.x)), 0.035 * rise * u_slope - 0.25 * sight.z * u_slope * rise);
    vec4 scenery = texture(u_texture1, (vec2(gl_FragCoord.x, u_screen.y - gl_FragCoord.y) + ripple / u_pixel) / u_screen.xy);
    scenery *= saturate(0.75 - 2.2 * u_slope - 0.15 * rise);
    mirrored = mirrored * (1.0 - scenery.a) + scenery.rgb;
#endif
    vec3 body = DEEP_WATER * light_on_water() * (1.0 + 0.10 * rise);
    vec3 light = mix(body, mirrored * mirrored, fresnel(facing));

    // A glint, where the slope is the one that mirrors the sun. Far off, many blur into a sheen.
    vec3 halfway = u_key - sight;
    vec2 miss = slope + halfway.xy / max(halfway.z, 0.02);
    float spread = 0.0011 + square(u_slope) * saturate(range * u_pixel * 1.5) * 2.0;
    float glint = square(square(saturate(1.0 - dot(miss, miss) / (6.0 * spread))));
    light += u_key_light * (glint * 0.0035 / spread);

    float whitecap = saturate((rise + 0.4 * gust - 4.4 + 2.6 * u_whitecaps) * 2.0) * saturate(u_whitecaps * 8.0);
    light = mix(light, 0.75 * light_on_water(), whitecap);

    // The last pixel under the horizon fades into the sky, which smooths its edge.
    float clear = clarity(range) * saturate(-sight.z / u_pixel);
    o_colour = vec4(mix(horizon, sqrt(light), clear), 1.0);
}
#endif
