/* Chooses the triangles of the ground that a frame needs. Most are hidden, and a software renderer would take
 * far longer to find that out. */
#pragma once

#include "draw/render.h"
#include "land/hill_mesh.h"

/* Meshes for hills.glsl. They start empty. */
struct visible_ground {
    bool is_level; /* Its triangles may be too long to color at their corners, so none goes in `slivers` */
    struct mesh faces;
    struct mesh slivers; /* Faces that are too thin on the screen to be worth shading each pixel of */
    struct mesh fringes; /* At medium quality, a strip that smooths each crest */
};

/* Raises the skyline, and adds the triangles that it does not hide. With no skyline, it adds all that face
 * the eye. */
void hill_mesh_cull(const struct hill_mesh *mesh, const struct render *render, struct visible_ground *ground);
