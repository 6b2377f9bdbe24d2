/* A harbor's folder. */
#include "ood/base/path.h"
#include "ood/harbor/harbor.h"

const char *harbor_file_name(enum harbor_file file)
{
    static const char *const names[HARBOR_FILE_COUNT] = {
        [HARBOR_FILE_SETTINGS] = "harbor.ini",
        [HARBOR_FILE_CHANNEL] = "channel.dat",
        [HARBOR_FILE_NAVAIDS] = "buoys.map",
        [HARBOR_FILE_FIXTURES] = "traffic.map",
        [HARBOR_FILE_PLACES] = "places.map",
        [HARBOR_FILE_LAND] = "land.geojson",
        [HARBOR_FILE_DEPTH_AREAS] = "depths.geojson",
        [HARBOR_FILE_SOUNDINGS] = "depthdata.dat",
        [HARBOR_FILE_CARD_INBOUND] = "card-inbound.csv",
        [HARBOR_FILE_CARD_OUTBOUND] = "card-outbound.csv",
        [HARBOR_FILE_CURRENTS] = "currents.csv",
    };
    return names[file];
}

enum status harbor_files_read(const char *folder, struct harbor_files *out_files, struct why *why)
{
    *out_files = (struct harbor_files){0};
    if (!path_is_folder(folder))
        return why_bad_input(why, "%s: a harbor is a folder, and this is not one", folder);
    for (enum harbor_file file = 0; file < HARBOR_FILE_COUNT; file++) {
        const struct path path = path_join(folder, harbor_file_name(file));
        const bool needed = file == HARBOR_FILE_CHANNEL || file == HARBOR_FILE_NAVAIDS;
        if (!needed && !path_exists(path.text))
            continue;
        const enum status status = document_read(path.text, &out_files->documents[file], why);
        if (status != STATUS_OK) {
            harbor_files_free(out_files);
            return status;
        }
    }
    return STATUS_OK;
}

void harbor_files_free(struct harbor_files *files)
{
    for (size_t i = 0; i < HARBOR_FILE_COUNT; i++)
        document_free(&files->documents[i]);
}

enum status harbor_load(const char *folder, struct harbor **out_harbor, struct why *why)
{
    struct harbor_files files;
    TRY(harbor_files_read(folder, &files, why));
    const struct path name = path_name(folder);
    const enum status status = harbor_parse(&files, name.text, out_harbor, why);
    harbor_files_free(&files);
    return status;
}
