// The sky's dome, showing a picture of itself that was drawn earlier by the same camera.

VARYING vec3 v_place;

#ifdef VERTEX
void main()
{
    gl_Position = u_projection * vec4(a_position, 1.0);
    v_place = vec3(0.5 * (gl_Position.xy + gl_Position.w), gl_Position.w);
}
#else
void main()
{
    o_colour = textureLod(u_texture0, v_place.xy / v_place.z, 0.0);
}
#endif
