// A texture on a rectangle of the window.

VARYING vec2 v_uv;

#ifdef VERTEX
uniform vec4 u_corners;

void main()
{
    v_uv = a_uv;
    gl_Position = vec4(mix(u_corners.xy, u_corners.zw, a_uv), 0.0, 1.0);
}
#else
void main()
{
    o_colour = texture(u_texture0, v_uv);
}
#endif
