/* CSV with a header row, whose columns may come in any order. */
#pragma once

#include <stdio.h>

#include "ood/base/document.h"

/* `cells` are in the order of the names asked for, and empty where the row or the header lacks one. */
typedef enum status (*table_callback)(const char *const *cells, void *context, struct why *why);

/* `names` ends with NULL, and the header must have the first `required` of them: in any letter case, and with
 * spaces or hyphens for underscores. Rows above the header are a title. Other columns are passed over. */
enum status table_each_row(const struct document *document, const char *const *names, size_t required,
                           table_callback callback, void *context, struct why *why);

/* Quoted where it must be. A space goes before what a spreadsheet would take for a formula, and reading trims
 * it off again. */
void table_write_cell(FILE *out, const char *text);
