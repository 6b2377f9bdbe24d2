#include "ood/base/table.h"

#include <string.h>

#include "ood/base/text.h"

struct reading {
    const char *const *names;
    size_t required;
    table_callback callback;
    void *context;
    size_t width;                  /* 0 until the header is found */
    size_t places[ROW_MAX_FIELDS]; /* Of each name in a row; past the row's end when the header lacks it */
};

static bool names_column(const char *field, const char *name)
{
    char plain[64];
    text_copy(plain, sizeof plain, field);
    for (char *gap; (gap = strpbrk(plain, " -"));)
        *gap = '_';
    return text_same(plain, name);
}

/* A title may happen to be one column's name, but not two. */
static enum status read_header(const struct row *row, struct reading *reading, struct why *why)
{
    size_t found = 0;
    for (size_t column = 0; reading->names[column]; column++) {
        reading->places[column] = ROW_MAX_FIELDS;
        for (size_t i = 0; i < row->count; i++) {
            if (!names_column(row->fields[i], reading->names[column]))
                continue;
            if (reading->places[column] != ROW_MAX_FIELDS)
                return why_bad_input(why, "the header has the column %s twice", reading->names[column]);
            reading->places[column] = i;
            found++;
        }
    }
    if (found < 2)
        return STATUS_OK;
    for (size_t column = 0; column < reading->required; column++)
        if (reading->places[column] == ROW_MAX_FIELDS)
            return why_bad_input(why, "the header lacks the column %s", reading->names[column]);
    reading->width = row->count;
    return STATUS_OK;
}

static enum status read_row(const struct row *row, void *context, struct why *why)
{
    struct reading *reading = context;
    if (reading->width == 0)
        return read_header(row, reading, why);
    if (row->count > reading->width)
        return why_bad_input(why, "the row has more fields than the header");
    const char *cells[ROW_MAX_FIELDS];
    for (size_t i = 0; reading->names[i]; i++)
        cells[i] = reading->places[i] < row->count ? row->fields[reading->places[i]] : "";
    return reading->callback(cells, reading->context, why);
}

enum status table_each_row(const struct document *document, const char *const *names, size_t required,
                           table_callback callback, void *context, struct why *why)
{
    struct reading reading = {.names = names, .required = required, .callback = callback, .context = context};
    TRY(document_each_row(document, ROW_TABLE, read_row, &reading, why));
    if (!document->text || reading.width > 0)
        return STATUS_OK;
    why_set(why, "%s: no line has the header ", document->name);
    for (size_t i = 0; i < required; i++)
        text_append(why->text, sizeof why->text, "%s%s", i > 0 ? "," : "", names[i]);
    return STATUS_BAD_INPUT;
}

void table_write_cell(FILE *out, const char *text)
{
    const bool formula = text[0] && strchr("=+-@", text[0]);
    if (!formula && !strpbrk(text, ",;\t\"#\n")) {
        fputs(text, out);
        return;
    }
    fputs(formula ? "\" " : "\"", out);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', out);
        fputc(*text == '\n' ? ' ' : *text, out);
    }
    fputc('"', out);
}
