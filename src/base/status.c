#include "ood/base/status.h"

#include <stdarg.h>
#include <stdio.h>

#include "ood/base/text.h"

void why_set(struct why *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
}

void why_prefix(struct why *why, const char *format, ...)
{
    const struct why cause = *why;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    text_append(why->text, sizeof why->text, ": %s", cause.text);
}
