/* The scenarios, harbors and boats that come with the program. */
#pragma once

#include "ood/base/path.h"

enum catalog_kind {
    CATALOG_SCENARIO,
    CATALOG_HARBOR,
    CATALOG_BOAT,
};

/* Without their folders or extensions. */
struct name_list catalog_names(enum catalog_kind kind);
struct path catalog_path(enum catalog_kind kind, const char *name);

/* Whether there is a file or folder of that kind at the path. */
bool catalog_is_at(enum catalog_kind kind, const char *path);

/* The user's own file comes before a shipped one of the same name, so that a later release cannot hide it. */
enum status catalog_find(enum catalog_kind kind, const char *name, struct path *out_path, struct why *why);
