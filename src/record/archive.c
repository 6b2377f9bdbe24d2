#include "ood/record/archive.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "ood/base/text.h"
#include "ood/record/run.h"

struct path archive_folder(void)
{
    return path_user_data("runs");
}

int archive_next_trial(const char *folder, const char *trainee)
{
    struct name_list runs = path_list(folder, RUN_SUFFIX);
    int highest = 0;
    for (size_t i = 0; i < runs.count; i++) {
        const struct path path = path_join(folder, runs.names[i]);
        struct run_labels labels;
        if (run_read_labels(path.text, &labels, &(struct why){0}) == STATUS_OK &&
            strcmp(labels.trainee, trainee) == 0 && labels.trial > highest)
            highest = labels.trial;
    }
    name_list_free(&runs);
    return highest + 1;
}

/* Keeps letters of any alphabet and digits, and puts one dash for each run of anything else. */
static void add_part(char *name, size_t size, const char *text)
{
    char part[64];
    text_copy(part, sizeof part, text);
    bool gap = name[0] != '\0';
    for (const char *letter = part; *letter; letter++) {
        const bool kept = isalnum((unsigned char)*letter) || (unsigned char)*letter >= 0x80;
        if (kept)
            text_append(name, size, "%s%c", gap ? "-" : "", *letter);
        gap = !kept;
    }
}

enum status archive_new_path(const struct run_labels *labels, struct path *out_path, struct why *why)
{
    const struct path folder = archive_folder();
    TRY(path_make_folders(folder.text, why));
    char name[NAME_MAX] = "";
    add_part(name, sizeof name, labels->started_utc);
    add_part(name, sizeof name, labels->scenario);
    add_part(name, sizeof name, labels->trainee);
    /* The process's number keeps apart the runs of a sweep that start in the same second. */
    *out_path = path_format("%s/%s-%d" RUN_SUFFIX, folder.text, name, (int)getpid());
    for (int copy = 2; path_exists(out_path->text); copy++)
        *out_path = path_format("%s/%s-%d-%d" RUN_SUFFIX, folder.text, name, (int)getpid(), copy);
    return STATUS_OK;
}
