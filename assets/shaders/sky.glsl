// The sky's colour, and a sheet of cloud that thickens from high wisps to overcast.

VARYING vec3 v_offset;

#ifdef VERTEX
void main()
{
    v_offset = a_position;
    gl_Position = u_projection * vec4(a_position, 1.0);
}
#else
uniform vec3 u_cloud_lit;
uniform vec3 u_cloud_shade;
uniform vec3 u_layer; // How far it has blown, and the part of the sky covered

const float MIST_DEPTH = 260.0;

void main()
{
    vec3 direction = normalize(v_offset);
    float height = max(direction.z, 0.0);
    vec3 horizon = horizon_colour(direction);
    vec3 colour = sky_colour(horizon, height);
    colour += u_key_light * (0.012 / (1.045 - dot(direction, u_key)));

    float overcast = smoothstep(0.5, 1.0, u_layer.z);
#if QUALITY > QUALITY_LOW
    vec2 overhead = direction.xy / (height + 0.09) + (u_eye.xy - u_layer.xy) / 4000.0;
    vec3 grain = texture(u_texture0, overhead * mix(vec2(0.045, 0.13), vec2(0.09), overcast)).rgb;
#else
    vec3 grain = vec3(0.5);
#endif
    float density = grain.b + 0.25 * grain.r - 0.70 + 0.25 * u_layer.z + 0.5 * overcast;
    float cover = saturate(density * (1.1 + overcast)) * saturate(u_layer.z * 5.0) * saturate(height * 9.0);
    vec3 cloud = mix(u_cloud_lit, u_cloud_shade, saturate(0.2 + overcast * (1.9 * grain.g + 0.5 * grain.r - 0.85)));
    colour = mix(colour, cloud, cover);

    float clear = clarity(MIST_DEPTH / (height + 0.004));
    // A little noise hides the steps in so smooth a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    o_colour = vec4(mix(horizon, colour, clear) + dither / 255.0, 1.0);
}
#endif
