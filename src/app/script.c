#include "script.h"

#include <stdlib.h>
#include <string.h>

#include "ood/base/document.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/scenario/scenario.h"
#include "ood/sim/directive.h"

struct loader {
    const char *path;
    const struct phrasebook *book;
    struct script *script;
};

/* Read now and again when it is due, so that a bad one stops the run before it starts. */
static enum status find_clip(const char *script_path, const char *name, struct path **out_path,
                             struct why *why)
{
    struct path path = path_join(path_parent(script_path).text, name);
    if (!path_exists(path.text) && path_exists(name))
        path = path_format("%s", name);
    struct clip clip;
    TRY(clip_read(path.text, &clip, why));
    clip_free(&clip);
    *out_path = memory_new(1, sizeof path);
    **out_path = path;
    return STATUS_OK;
}

static enum status take_line(const struct row *row, void *context, struct why *why)
{
    const struct loader *loader = context;
    double time_s;
    TRY(text_to_number(row->fields[0], "the time in seconds", 0.0, SCENARIO_LONGEST_S, &time_s, why));
    if (row->count < 2)
        return why_bad_input(why, "the time needs an order after it, or @clip.wav");
    char rest[PATH_MAX] = "";
    for (size_t i = 1; i < row->count; i++)
        text_append(rest, sizeof rest, "%s%s", i > 1 ? " " : "", row->fields[i]);
    struct script_line line = {.tick = seconds_to_ticks(time_s), .line = row->line};
    if (rest[0] == '@') {
        TRY(find_clip(loader->path, text_trim(rest + 1), &line.clip_path, why));
        loader->script->has_clips = true;
    } else if (text_same(row->fields[1], "instructor") || text_same(row->fields[1], "instructor:")) {
        int kind;
        TRY(text_to_choice(row->count > 2 ? row->fields[2] : "", "the instructor's command", directive_names,
                           &kind, why));
        line.from_instructor = true;
        text_copy(line.words.text, sizeof line.words.text, rest + strlen(row->fields[1]) + 1);
    } else {
        struct why refusal;
        text_copy(line.words.text, sizeof line.words.text, rest);
        line.order = phrasebook_parse(loader->book, rest, &refusal);
        if (order_is_refusal(&line.order))
            log_line("%s:%d: %s", loader->path, row->line, refusal.text);
    }
    ARRAY_PUSH(loader->script->lines, loader->script->count, line);
    return STATUS_OK;
}

static int compare_lines(const void *first, const void *second)
{
    const struct script_line *a = first;
    const struct script_line *b = second;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick) : a->line - b->line;
}

enum status script_load(const char *path, const struct phrasebook *book, struct script *out_script,
                        struct why *why)
{
    struct document document;
    *out_script = (struct script){.path = path};
    TRY(document_read(path, &document, why));
    const enum status status =
        document_each_row(&document, ROW_WORDS, take_line, &(struct loader){path, book, out_script}, why);
    document_free(&document);
    if (status != STATUS_OK)
        script_free(out_script);
    else if (out_script->count > 0)
        qsort(out_script->lines, out_script->count, sizeof *out_script->lines, compare_lines);
    return status;
}

void script_free(struct script *script)
{
    for (size_t i = 0; i < script->count; i++)
        free(script->lines[i].clip_path);
    free(script->lines);
    *script = (struct script){0};
}
