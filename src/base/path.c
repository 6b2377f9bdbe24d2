#include "ood/base/path.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ood/base/memory.h"

struct path path_format(const char *format, ...)
{
    struct path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

struct path path_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    if (name[0] == '/' || length == 0)
        return path_format("%s", name);
    return path_format("%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
}

struct path path_parent(const char *path)
{
    struct path copy = path_format("%s", path);
    return path_format("%s", dirname(copy.text));
}

struct path path_name(const char *path)
{
    struct path copy = path_format("%s", path);
    return path_format("%s", basename(copy.text));
}

struct path path_stem(const char *path)
{
    struct path name = path_name(path);
    char *dot = strrchr(name.text, '.');
    if (dot && dot != name.text)
        *dot = '\0';
    return name;
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

enum status path_make_folders(const char *path, struct why *why)
{
    struct path partial = path_format("%s/", path);
    for (char *slash = strchr(partial.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) != 0 && errno != EEXIST)
            return why_failed(why, "cannot make the folder %s: %s", partial.text, strerror(errno));
        *slash = '/';
    }
    return STATUS_OK;
}

struct name_list path_list(const char *folder, const char *suffix)
{
    struct name_list list = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (name[0] != '.' && strlen(name) >= strlen(suffix) &&
            strcmp(name + strlen(name) - strlen(suffix), suffix) == 0)
            ARRAY_PUSH(list.names, list.count, memory_copy_text(name));
        free(entries[i]);
    }
    free(entries);
    return list;
}

void name_list_free(struct name_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (struct name_list){0};
}

struct path path_program(void)
{
    struct path path;
    const ssize_t length = readlink("/proc/self/exe", path.text, sizeof path.text - 1);
    path.text[length > 0 ? length : 0] = '\0';
    return path;
}

struct path path_resource(const char *name)
{
    const struct path program = path_program();
    const struct path folder = path_parent(program.text);
    struct path root = path_join(folder.text, "share/ood");
    if (!path_is_folder(root.text)) {
        const struct path prefix = path_parent(folder.text);
        root = path_join(prefix.text, "share/ood");
    }
    return path_join(root.text, name);
}

struct path path_user_data(const char *name)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/')
        return path_format("%s/ood/%s", data_home, name);
    const char *home = getenv("HOME");
    return path_format("%s/.local/share/ood/%s", home && home[0] ? home : ".", name);
}
