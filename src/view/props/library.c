#include <dirent.h>
#include <stdlib.h>

#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/path.h"
#include "ood/base/text.h"
#include "props/model.h"

#define STAND_IN "yacht"

struct shelf {
    char *name;
    struct model *model;
};

struct library {
    struct gfx_store *store;
    struct path folders[3];
    struct shelf *shelves;
    size_t shelf_count;
};

/* What the 1995 files call them. */
static const char *const old_names[][2] = {{"knoxfls", "frigate"}, {"zodiac", "inflatable"}};

struct library *library_new(struct gfx_store *store, const char *folder)
{
    struct library *library = memory_new(1, sizeof *library);
    library->store = store;
    library->folders[0] = path_format("%s", folder ? folder : "");
    library->folders[1] = path_user_data("models");
    library->folders[2] = path_resource("assets/models");
    return library;
}

void library_free(struct library *library)
{
    for (size_t i = 0; i < library->shelf_count; i++) {
        model_free(library->shelves[i].model);
        free(library->shelves[i].model);
        free(library->shelves[i].name);
    }
    free(library->shelves);
    free(library);
}

/* Tries every file of that name, since a model's textures and materials often share it. */
static bool read_from(const struct library *library, const char *folder, const char *name,
                      struct model *out_model, struct why *why)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    const enum model_source source = folder == library->folders[0].text ? MODEL_OF_HARBOR : MODEL_OF_USER;
    bool found = false;
    for (int i = 0; i < count; i++) {
        const char *file = entries[i]->d_name;
        if (!found && file[0] != '.' && (text_same(file, name) || text_same(path_stem(file).text, name)))
            found =
                model_read(path_join(folder, file).text, source, library->store, out_model, why) == STATUS_OK;
        free(entries[i]);
    }
    free(entries);
    return found;
}

static bool read_named(const struct library *library, const char *name, struct model *out_model,
                       struct why *why)
{
    for (size_t i = 0; i < COUNT_OF(library->folders) && !why->text[0]; i++)
        if (read_from(library, library->folders[i].text, name, out_model, why))
            return true;
    for (size_t i = 0; i < COUNT_OF(old_names) && !why->text[0]; i++)
        if (text_same(name, old_names[i][0]))
            return read_named(library, old_names[i][1], out_model, why);
    if (!why->text[0])
        why_set(why, "there is no model called \"%s\"", name);
    return false;
}

const struct model *library_find(struct library *library, const char *name)
{
    for (size_t i = 0; i < library->shelf_count; i++)
        if (text_same(library->shelves[i].name, name))
            return library->shelves[i].model;
    const struct shelf shelf = {memory_copy_text(name), memory_new(1, sizeof *shelf.model)};
    struct why why = {""};
    if (!read_named(library, name, shelf.model, &why)) {
        log_line("%s; drawing a %s instead", why.text, STAND_IN);
        read_from(library, library->folders[2].text, STAND_IN, shelf.model, &why);
    }
    ARRAY_PUSH(library->shelves, library->shelf_count, shelf);
    return shelf.model;
}
