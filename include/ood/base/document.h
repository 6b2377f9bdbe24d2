/* Text files as people save them, held in memory as UTF-8 with plain newlines. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "ood/base/status.h"

enum {
    DOCUMENT_MAX_BYTES = 64 << 20,
    ROW_MAX_FIELDS = 32,
};

struct document {
    char *name; /* For messages */
    char *text; /* NULL when there is no document */
};

/* Takes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and any line ending. */
enum status document_read(const char *path, struct document *out_document, struct why *why);

/* Writes the whole file or leaves the old one alone. */
enum status document_save(const char *path, const char *text, struct why *why);

struct document document_from_text(const char *name, const char *text);
void document_free(struct document *document);

/* One line that holds something. Fields are trimmed and unquoted, and last until the callback returns. */
struct row {
    int line;
    size_t count;
    const char *fields[ROW_MAX_FIELDS];
};

enum row_format {
    ROW_WORDS, /* Split at white space, commas that follow a field, and semicolons */
    ROW_TABLE, /* CSV: split at commas, semicolons or tabs, whichever the document uses */
};

typedef enum status (*row_callback)(const struct row *row, void *context, struct why *why);

/* Skips blank lines and comments from '#'. Double quotes keep a field whole. A failure gets the file and
 * line in front of its cause. */
enum status document_each_row(const struct document *document, enum row_format format, row_callback callback,
                              void *context, struct why *why);

typedef enum status (*ini_callback)(const char *section, const char *key, const char *value, void *context,
                                    struct why *why);

/* Reads `key = value` lines under `[section]` headings. Comments start a line with ';' or '#', or follow
 * a value after " ;" or " # ". A failure gets the file and line in front of its cause. */
enum status document_each_key(const struct document *document, ini_callback callback, void *context,
                              struct why *why);
