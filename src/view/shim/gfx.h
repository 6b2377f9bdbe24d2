/* OpenSceneGraph behind C: meshes, textures, programs, cameras, and the nodes that cameras draw. It knows
 * nothing of what is drawn. Everything needs the GL context that was current in gfx_open. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct gfx;
struct gfx_branch;
struct gfx_camera;
struct gfx_mesh;
struct gfx_node;
struct gfx_program;
struct gfx_texture;

/* Owns what is made in it, until it is freed. */
struct gfx_store;

struct gfx *gfx_open(bool has_gpu);

/* Free every store first. */
void gfx_close(struct gfx *gfx);

struct gfx_store *gfx_store_new(void);
void gfx_store_free(struct gfx_store *store);

/* The store for things that last one frame. */
struct gfx_store *gfx_scratch(struct gfx *gfx);

/* The fields are attributes 0 to 4. */
struct gfx_vertex {
    float position[3];
    float normal[3];
    float uv[2];
    float color[4];
    float extra[4];
};

enum gfx_primitive {
    GFX_TRIANGLES,
    GFX_LINES,  /* Two pixels wide */
    GFX_POINTS, /* Squares of gl_PointSize */
};

enum gfx_layout {
    GFX_LAYOUT_EXACT,
    GFX_LAYOUT_PACKED, /* In 40 bytes: a normal's parts are from -1 to 1, and `color` and `extra` have 3
                          digits */
};

struct gfx_mesh *gfx_mesh_new(struct gfx_store *store, enum gfx_primitive primitive, enum gfx_layout layout,
                              const struct gfx_vertex *vertices, size_t vertex_count, const uint32_t *indices,
                              size_t index_count);

/* Makes a mesh of another mesh's vertices, which are not copied. */
struct gfx_mesh *gfx_mesh_share(struct gfx_store *store, enum gfx_primitive primitive,
                                const struct gfx_mesh *other, const uint32_t *indices, size_t index_count);

/* The fields are attributes 5 and 6. The shader defines them, except that `place` begins with a position. */
struct gfx_copy {
    float place[4];
    float look[4];
};

/* Has a new mesh drawn once for each copy, in one call. */
void gfx_mesh_instance(struct gfx_mesh *mesh, const struct gfx_copy *copies, size_t count);

/* A branch is a retained part of the scene graph, in the harbor's coordinates. Each camera culls its patches,
 * and chooses a level of detail for each. */
struct gfx_branch *gfx_branch_new(struct gfx_store *store);

struct gfx_level {
    struct gfx_mesh *mesh;
    float max_pixel_m; /* It is used until a pixel at the patch's middle spans this much, which may be
                          INFINITY */
};

/* Adds a patch, with its finest level first. The meshes must be new. `margin_m` is how far a shader moves a
 * vertex, or how far a copy reaches from its place. */
void gfx_branch_add(struct gfx_branch *branch, const struct gfx_level *levels, size_t count, float margin_m);

enum gfx_filter {
    GFX_NEAREST,
    GFX_LINEAR,
    GFX_MIPMAP,       /* The nearest level */
    GFX_MIPMAP_BLEND, /* Between two levels */
    GFX_ANISOTROPIC,
};

struct gfx_image {
    int width, height;
    const uint32_t *pixels; /* As Cairo's ARGB32. With a mipmap filter, every level in turn down to 1 by 1 */
    enum gfx_filter filter;
    bool repeats;
};

struct gfx_texture *gfx_texture_new(struct gfx_store *store);
void gfx_texture_load(struct gfx_texture *texture, const struct gfx_image *image);

/* The same, for a single level from malloc. It takes over the pixels, and so needs no copy. */
void gfx_texture_adopt(struct gfx_texture *texture, int width, int height, uint32_t *pixels,
                       enum gfx_filter filter);

/* Moves its pixels into the driver now, and not when it is first drawn with. */
void gfx_texture_upload(struct gfx *gfx, struct gfx_texture *texture);

/* Frees its pixels. Load it again before it is drawn with. */
void gfx_texture_unload(struct gfx_texture *texture);

/* Replaces part of a texture that was loaded with an image of the same size, and with no mipmap. */
void gfx_texture_patch(struct gfx *gfx, struct gfx_texture *texture, const struct gfx_image *image, int x,
                       int y, int width, int height);

/* The samplers u_texture0, u_texture1 and so on read a material's textures. */
struct gfx_program *gfx_program_new(struct gfx_store *store, const char *name, const char *vertex_source,
                                    const char *fragment_source);

/* Returns the shader compiler's error, or NULL. Any other program is compiled when it is first drawn with. */
const char *gfx_program_compile(struct gfx *gfx, struct gfx_program *program);

/* Lets the driver free its shader compiler, until the next program needs it. */
void gfx_release_compiler(void);

enum gfx_depth {
    GFX_DEPTH_WRITE,
    GFX_DEPTH_TEST,
    GFX_DEPTH_IGNORE,
};

enum {
    GFX_MATERIAL_TEXTURES = 3,
    GFX_TEXTURE_UNITS = 5,
};

struct gfx_material {
    struct gfx_program *program;
    struct gfx_texture *textures[GFX_MATERIAL_TEXTURES];
    enum gfx_depth depth;
    bool blended;   /* With premultiplied alpha */
    bool one_sided; /* Only faces whose corners run counterclockwise */
};

enum gfx_target_kind {
    GFX_TARGET_COARSE, /* No depth buffer, never cleared, and smoothed when it is stretched */
    GFX_TARGET_FLAT,   /* The same, for showing pixel for pixel */
    GFX_TARGET_DEEP,
    GFX_TARGET_SHALLOW, /* With only 16 bits of depth */
    GFX_TARGET_MULTISAMPLED,
    GFX_TARGET_SHADOW, /* Only depths, for a sampler2DShadow */
};

/* Draws into a texture of its own. */
struct gfx_camera *gfx_camera_new(struct gfx_store *store, int width, int height, enum gfx_target_kind kind);

/* Gives a new camera's texture 16 bits a channel, which linear light needs in the dark. */
void gfx_camera_widen(struct gfx_camera *camera);

/* Draws over the picture of a flat camera, with a depth buffer. */
struct gfx_camera *gfx_camera_new_over(struct gfx_store *store, struct gfx_camera *flat);
struct gfx_texture *gfx_camera_texture(struct gfx_camera *camera);

/* Returns OpenGL's name for a texture that has been drawn with or into, or else 0. */
unsigned gfx_texture_name(struct gfx *gfx, struct gfx_texture *texture);

/* Compiles the program if need be, and returns OpenGL's name for it. */
unsigned gfx_program_name(struct gfx *gfx, struct gfx_program *program);

/* Begins a frame, and returns the camera that draws into the window. */
struct gfx_camera *gfx_begin(struct gfx *gfx, int width, int height);

/* Has a camera draw this frame: after those with a lower `order`, and before the window's. */
void gfx_use_camera(struct gfx *gfx, struct gfx_camera *camera, int order);

/* What a camera sees, for culling branches. */
struct gfx_sight {
    double eye[3];
    float projection[16]; /* From an offset from the eye, by columns */
    float pixel_m;        /* What a pixel spans, a meter away */
};

void gfx_camera_aim(struct gfx_camera *camera, const struct gfx_sight *sight);

/* Each camera clears to transparent black, then draws its nodes in the order they were added. */
void gfx_end(struct gfx *gfx);

/* Nodes last until the frame's end. Uniforms set on the root hold for nodes that do not set their own. */
struct gfx_node *gfx_camera_root(struct gfx_camera *camera);
struct gfx_node *gfx_camera_add(struct gfx_camera *camera, struct gfx_mesh *mesh,
                                const struct gfx_material *material);

/* Limits the nodes that are added from now on to these pixels. */
void gfx_camera_confine(struct gfx_camera *camera, int x, int y, int width, int height);

/* Has a software renderer finish the nodes so far before it takes more. llvmpipe's fast path for rectangles
 * is only for a tile of the screen in which it has nothing else to draw. */
void gfx_camera_flush(struct gfx_camera *camera);

/* Spares the window's camera its clearing, in a frame whose first node covers it. */
void gfx_camera_skip_clearing(struct gfx_camera *camera);

/* Adds another mesh to a node, which may have started with none. */
void gfx_node_add(struct gfx_node *node, struct gfx_mesh *mesh);

/* Is given the corners of a patch's bounding box. */
typedef bool (*gfx_patch_test)(const float low[3], const float high[3], const void *context);

/* Leaves out the patches that `is_hidden` picks, unless that is NULL. */
void gfx_node_add_branch(struct gfx_node *node, struct gfx_branch *branch, gfx_patch_test is_hidden,
                         const void *context);

/* `count` is 1 to 4, or 16 for a matrix by columns. */
void gfx_node_uniform(struct gfx_node *node, const char *name, const float *values, int count);
void gfx_node_texture(struct gfx_node *node, unsigned unit, struct gfx_texture *texture);
void gfx_node_viewport(struct gfx_node *node, int x, int y, int width, int height);

/* For a shader that draws a mirror image, in which the sides of each face are swapped. */
void gfx_node_mirror(struct gfx_node *node, bool one_sided);

/* One piece of a model file: triangles in the file's own axes, and a picture with a single level or none. */
struct gfx_part {
    const struct gfx_vertex *corners;
    size_t corner_count;
    struct gfx_image image;
};

typedef void (*gfx_part_callback)(const struct gfx_part *part, void *context);

enum {
    GFX_MAX_FILE_BYTES = 32 << 20
};

/* Returns whether the path's extension names a format that holds only shapes or pixels. */
bool gfx_format_is_plain(const char *path);

/* After this call, models and their textures are read only from within that folder. */
void gfx_confine_reading(const char *real_folder, bool only_plain);

/* Gives the real path of a file, if it may be read. */
bool gfx_find_file(const char *name, char *out_path, size_t size);

/* Decodes a PNG or JPEG file. The picture has no pixels if that fails. */
struct gfx_image gfx_decode_image(const void *bytes, size_t size);
void gfx_image_free(const struct gfx_image *image);

/* Returns false when no reader understands the file. */
bool gfx_read_model(const char *path, gfx_part_callback callback, void *context);

/* Fills what level contours enclose counterclockwise. Contour `i` ends before `points[ends[i]]`. Only the
 * part's positions are set. */
void gfx_tessellate(const struct gfx_vertex *points, const size_t *ends, size_t count,
                    gfx_part_callback callback, void *context);

#ifdef __cplusplus
}
#endif
