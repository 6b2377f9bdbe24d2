/* Fills level outlines with triangles. */
#pragma once

#include "shape/mesh.h"

/* Replaces a mesh of contours by the triangles that they enclose counterclockwise. Contour `i` ends before
 * vertex `ends[i]`. Only positions are kept. It is a constrained Delaunay triangulation, since a software
 * renderer pays for the length of every edge. */
void mesh_fill(struct mesh *contours, const size_t *ends, size_t count);
