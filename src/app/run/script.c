#include "script.h"

#include <ctype.h>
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
    int first_title_line;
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

static enum status take_words(const struct loader *loader, char *words, struct script_line *line,
                              struct why *why)
{
    char first[32];
    const char *rest = text_take_word(words, first, sizeof first);
    if (words[0] == '@') {
        loader->script->has_clips = true;
        return find_clip(loader->path, text_trim(words + 1), &line->clip_path, why);
    }
    line->from_instructor = text_same(first, "instructor") || text_same(first, "instructor:");
    if (!text_copy(line->words.text, sizeof line->words.text, line->from_instructor ? rest : words))
        return why_bad_input(why, "the order is longer than %zu bytes", sizeof line->words.text - 1);
    if (line->from_instructor) {
        int kind;
        text_take_word(rest, first, sizeof first);
        return text_to_choice(first, "the instructor's command", directive_names, &kind, why);
    }
    struct why refusal;
    line->order = phrasebook_parse(loader->book, words, &refusal);
    if (order_is_refusal(&line->order))
        log_line("%s:%d: %s", loader->path, line->line, refusal.text);
    return STATUS_OK;
}

/* Words above the first order, unless they look like an order that has lost its time. */
static bool is_title(const struct loader *loader, const char *text)
{
    char first[32];
    const struct order whole = phrasebook_parse(loader->book, text, NULL);
    const struct order rest = phrasebook_parse(loader->book, text_take_word(text, first, sizeof first), NULL);
    return loader->script->count == 0 && isalpha((unsigned char)text[0]) && !strchr(text, '@') &&
           whole.kind == ORDER_NOT_UNDERSTOOD && rest.kind == ORDER_NOT_UNDERSTOOD;
}

static enum status take_line(const struct row *row, void *context, struct why *why)
{
    struct loader *loader = context;
    char text[PATH_MAX] = "";
    for (size_t i = 0; i < row->count; i++)
        text_append(text, sizeof text, "%s%s", i > 0 ? " " : "", row->fields[i]);
    if (is_title(loader, text)) {
        loader->first_title_line = loader->first_title_line ? loader->first_title_line : row->line;
        return STATUS_OK;
    }
    /* A spreadsheet leaves no space after the comma that ends the time. */
    char *words = text;
    while (*words && *words != ' ' && (*words != ',' || isdigit((unsigned char)words[1])))
        words++;
    if (*words)
        *words++ = '\0';
    double time_s;
    TRY(scenario_read_time(text, "the time in seconds", &time_s, why));
    if (!text_trim(words)[0])
        return why_bad_input(why, "the time needs an order after it, or @clip.wav");
    if (loader->script->count == SCRIPT_MAX_LINES)
        return why_bad_input(why, "a script can have at most %d orders", SCRIPT_MAX_LINES);
    struct script_line line = {.tick = seconds_to_ticks(time_s), .line = row->line};
    TRY(take_words(loader, text_trim(words), &line, why));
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
    struct loader loader = {path, book, out_script, 0};
    enum status status = document_each_row(&document, ROW_WORDS, take_line, &loader, why);
    if (status == STATUS_OK && out_script->count == 0 && loader.first_title_line > 0)
        status = why_bad_input(why, "%s:%d: a line must start with its time in seconds", path,
                               loader.first_title_line);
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
