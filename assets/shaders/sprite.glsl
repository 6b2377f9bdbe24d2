// Shrinks a finely drawn model to the screen, averaging every sample in each pixel. a_position is in pixels,
// with a depth. a_extra is the samples across a pixel, and for a reflection the pixels below the waterline.

VARYING vec2 v_corner; // The place in the atlas of the pixel's first fetch
VARYING vec2 v_fade;   // The weight of a fetch, and how much ripples break it up
flat VARYING vec4 v_steps; // From one fetch to the next; the fetches in a row; and the time

#ifdef VERTEX
uniform sampler2D u_texture0;

void main()
{
    vec2 per_size = 1.0 / vec2(textureSize(u_texture0, 0));
    // Each fetch falls between four samples.
    float across = max(0.5 * a_extra.x, 1.0);
    v_corner = (a_uv + 1.0 - across) * per_size;
    v_fade = vec2(a_color.a / square(across), a_extra.y);
    v_steps = vec4(2.0 * per_size, across, u_time);
    gl_Position = vec4(a_position, 1.0);
}
#else
void main()
{
    keep_color();
    vec4 sum = vec4(0.0);
    vec2 fetch = vec2(0.0);
    // llvmpipe would run the body once more if the test came first.
    do {
        sum += textureLod(u_texture0, v_corner + fetch * v_steps.xy, 0.0);
        fetch = fetch.x + 1.5 < v_steps.z ? vec2(fetch.x + 1.0, fetch.y) : vec2(0.0, fetch.y + 1.0);
    } while (fetch.y + 0.5 < v_steps.z);
    o_color = sum * v_fade.x * mix(1.0, ripples(gl_FragCoord.y, v_steps.w), v_fade.y);
    if (o_color.a < 0.004)
        discard;
}
#endif
