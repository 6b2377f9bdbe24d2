// See struct billboard. a_normal is its base color. a_extra is the sum of its traits; the parts of the texture's width
// and height in a meter; and the height from the vertex to the billboard's top.

VARYING vec4 v_place; // In the picture; then pixels above the water, and below the top
VARYING vec4 v_tint;
VARYING vec3 v_base;
flat VARYING vec4 v_window; // Where the picture's level lies in the texture

#ifdef VERTEX
uniform sampler2D u_texture0;

void main()
{
    // As in enum billboard_trait.
    vec3 traits = min(vec3(ivec3(a_extra.x) & ivec3(1, 2, 4)), 1.0);
    float hazed = traits.x, luminous = traits.y, reflected = traits.z;
    vec3 offset = a_position - u_eye;
    float distance = length(offset);
    float clear = mix(1.0, clarity(distance), hazed);
    vec2 inside = vec2(a_position.z - hull_down(offset), a_extra.w) / (distance * u_pixel) + vec2(0.5, 0.0);
    v_place = vec4(a_uv, mix(inside, vec2(1.0), vec2(reflected, 1.0 - hazed)));
    v_tint = vec4(a_color.rgb * clear, 1.0 - luminous) * a_color.a;
    v_base = mix(horizon_color(offset / distance), a_normal, clear) * a_color.a;

    ivec2 sheet = textureSize(u_texture0, 0), size = ivec2((sheet.x - 4) * 2 / 3, sheet.y - 3 * LEVELS);
    vec2 texels = a_extra.yz * vec2(size) * distance * u_pixel;
    v_window = level_window(size, level_for(max(texels.x, texels.y))) / vec4(sheet, sheet);
    gl_Position = project(offset);
}
#else
void main()
{
    // Multisampling may shade a point outside the billboard.
    vec2 uv = QUALITY == QUALITY_HIGH ? clamp(v_place.xy, 0.0, 1.0) : v_place.xy;
    vec4 picture = textureLod(u_texture0, v_window.xy + uv * v_window.zw, 0.0) * saturate(min(v_place.z, v_place.w));
    // A solid billboard's faintest fringe must not write depth.
    if (picture.a < 0.03 * v_tint.a)
        discard;
    o_color = picture * v_tint + vec4(v_base * picture.a, 0.0);
}
#endif
