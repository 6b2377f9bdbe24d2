/* Models: from this program's .model files (docs/reference/models.md), from glTF, from any file that
 * OpenSceneGraph reads, or built in code. */
#pragma once

#include "models/wheelhouse.h"
#include "ood/base/document.h"
#include "shape/outline.h"
#include "shape/waterline.h"

enum lamp_kind {
    LAMP_MASTHEAD,
    LAMP_PORT,
    LAMP_STARBOARD,
    LAMP_STERN,
    LAMP_ANCHOR,
    LAMP_DECK, /* A working light, which burns all night */
    LAMP_AID,  /* Shows the aid's own light */
};

struct model_lamp {
    enum lamp_kind kind;
    struct vec3 position;
};

enum part_surface {
    PART_WEATHERED, /* Takes the shared weathering */
    PART_LABEL,     /* Takes the instance's label */
    PART_IMPORTED,  /* Has a texture of its own or none, and is seen from both sides */
};

enum {
    MODEL_LOD_COUNT = 5
};

struct model_part {
    enum part_surface surface;
    struct gfx_mesh *meshes[MODEL_LOD_COUNT]; /* Levels of detail, finest first */
    struct gfx_texture *texture;
    bool ribbed; /* Whether any of its faces has ribbing */
};

/* What is needed to fit a model to a ship whose bridge is elsewhere. */
struct model_bridge {
    enum wheelhouse_kind kind; /* WHEELHOUSE_OPEN if the model names no bridge; the rest is then zero */
    struct vec3 place;
    struct mesh rest;         /* The model without its bridge */
    struct mesh_offset house; /* From here on, `rest` moves with the bridge */
    size_t first_house_lamp;
};

struct model {
    struct model_part *parts;
    size_t part_count;
    struct model_lamp *lamps;
    size_t lamp_count;
    struct outline outline; /* Of the weathered part */
    struct vec3 low, high;
    bool fixed;          /* Does not float */
    bool has_no_outline; /* One would take more memory than the model does */
    struct waterline waterline;
    struct vec2 hull_size; /* The beam and length of its stations; zero if it has none */
    struct model_bridge bridge;
};

/* Empties the mesh. A model has at most one weathered part. */
void model_add_part(struct model *model, struct gfx_store *store, enum part_surface surface,
                    struct mesh *mesh, struct gfx_texture *texture);

void model_add_lamp(struct model *model, enum lamp_kind kind, struct vec3 position);

/* Returns the beam and length of its hull, or else of all of it. Neither is zero. */
struct vec2 model_size(const struct model *model);

/* Returns a copy of a model that has a bridge, without the bridge, and with the house under it moved to `y`.
 */
struct model model_without_bridge(const struct model *model, double y, struct gfx_store *store);

/* Returns the level of detail to draw when a pixel spans `pixel_m` in the model's own space. */
int model_lod(double pixel_m);

enum model_source {
    MODEL_OF_USER,
    MODEL_OF_HARBOR, /* May come from a stranger, so only plain formats are read */
};

/* Reads nothing outside the file's folder. Leaves the model empty on failure. */
enum status model_read(const char *path, enum model_source source, struct gfx_store *store,
                       struct model *out_model, struct why *why);
void model_free(struct model *model);

/* These two are private to model.c. */
enum status model_import(const char *real_path, enum model_source source, struct gfx_store *store,
                         struct model *model, struct why *why);
enum status model_read_shapes(const struct document *document, struct gfx_store *store, struct model *model,
                              struct why *why);

/* These two are private to model_import.c. The second returns false when the file cannot be read. */
bool model_is_gltf(const char *path);
bool model_read_gltf(const char *path, gfx_part_callback callback, void *context);

/* The cache holds models by name, and reads each one once. */
struct model_cache;

/* `folder` may be NULL. */
struct model_cache *model_cache_new(struct gfx_store *store, const char *folder);
void model_cache_free(struct model_cache *cache);

/* Takes over a model that was built in code, and frees it with the others. */
const struct model *model_cache_keep(struct model_cache *cache, struct model model);

/* Looks in the cache's folder, the user's models and the shipped ones for a file with that name, in any
 * letter case, with or without its extension. If there is none, it says why and returns a yacht. */
const struct model *model_cache_find(struct model_cache *cache, const char *name);
