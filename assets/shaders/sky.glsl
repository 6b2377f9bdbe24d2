// The sky's color, and a sheet of cloud that thickens from high wisps to overcast. a_position is a direction.
// The dome is flattened into the shape of that sheet, so the texture lies on it with no work for each pixel.

VARYING vec3 v_color;
VARYING vec3 v_sheet;               // The place in the texture; and the cloud's opacity
flat VARYING vec4 v_lit, v_shade;   // The cloud's colors, with how overcast it is, and its density

#ifdef VERTEX
uniform vec3 u_cloud_lit;
uniform vec3 u_cloud_shade;
uniform vec3 u_layer; // How far it has blown, and the part of the sky covered

const float MIST_DEPTH = 200.0;
const float SHEET_HEIGHT = 4000.0;

void main()
{
    float overcast = smoothstep(0.5, 1.0, u_layer.z), height = max(a_position.z, 0.0);
    vec3 horizon = horizon_color(a_position), place = a_position / (height + 0.1);
    vec3 color = sky_color(horizon, u_zenith, height) + 0.012 * u_key_light / (1.045 - dot(a_position, u_key));
    float clear = clarity_at(MIST_DEPTH * u_per_visibility / (height + 0.004));
    vec2 scale = mix(vec2(0.075, 0.15), vec2(0.11), overcast);
    v_color = mix(horizon, color, clear);
    v_sheet = vec3(scale * place.xy + fract(scale * (u_eye.xy - u_layer.xy) / SHEET_HEIGHT),
                   saturate(u_layer.z * 5.0) * saturate(height * 9.0) * clear);
    v_lit = vec4(u_cloud_lit, overcast);
    v_shade = vec4(u_cloud_shade, 0.25 * u_layer.z + 0.5 * overcast - 0.76);
    gl_Position = u_projection * vec4(place * SHEET_HEIGHT, 1.0);
}
#else
void main()
{
    // A little noise hides the steps in so smooth a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
#if QUALITY == QUALITY_HIGH
    vec3 grain = textureLod(u_texture0, v_sheet.xy, 0.0).rgb;
#elif QUALITY > QUALITY_LOW
    vec3 grain = grain_in_level(u_texture0, v_sheet.xy, 0);
#else
    vec3 grain = vec3(0.5);
#endif
    float overcast = v_lit.a;
    float cover = saturate((grain.b + 0.35 * grain.r + v_shade.a) * (1.1 + overcast)) * v_sheet.z;
    vec3 cloud = mix(v_lit.rgb, v_shade.rgb, saturate(0.2 + overcast * (1.9 * grain.g + 0.3 * grain.r - 0.75)));
    o_color = vec4(mix(v_color, cloud, cover) + (dither - 0.5) * (1.0 / 255.0), 1.0);
}
#endif
