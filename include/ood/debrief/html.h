/* The parts of a web page that needs no other file and runs no script. */
#pragma once

#include <stdio.h>

#include "ood/debrief/illustration.h"

/* Up to where the content starts. The style sheet knows headings, tables, figures and code, and the classes
 * "quiet", "good", "poor", "bad" and, for cells, "number". */
void html_begin(FILE *out, const char *title);
void html_end(FILE *out);

/* Escaped, for an element's content or a quoted attribute. */
void html_text(FILE *out, const char *text);

/* The whole element. `class_name` may be NULL. */
void html_element(FILE *out, const char *tag, const char *class_name, const char *text);

/* As an SVG image in the page's own text. */
void html_figure(FILE *out, const struct illustration *figure);
