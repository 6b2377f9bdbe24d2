/* The value of --tracker. */
#include <string.h>

#include "ood/base/text.h"
#include "ood/tracker/tracker.h"

enum {
    DEFAULT_BAUD = 115200
};

enum status tracker_parse_desc(const char *text, struct tracker_desc *out_desc, struct why *why)
{
    static const char *const kinds[] = {"fastrak", NULL};
    static const char *const bauds[] = {"2400", "4800", "9600", "19200", "38400", "57600", "115200", NULL};
    const char *colon = strchr(text, ':');
    if (!colon || !colon[1])
        return why_bad_input(why, "expected KIND:PORT[:BAUD], such as fastrak:/dev/ttyUSB0, not \"%s\"",
                             text);
    char kind_name[32];
    int kind;
    text_format(kind_name, sizeof kind_name, "%.*s", (int)(colon - text), text);
    TRY(text_to_choice(kind_name, "the tracker's kind", kinds, &kind, why));
    *out_desc = (struct tracker_desc){(enum tracker_kind)kind, path_format("%s", colon + 1), DEFAULT_BAUD};
    /* Names under /dev/serial/by-path have colons of their own. */
    char *last = strrchr(out_desc->port.text, ':');
    if (!last || last[1 + strspn(last + 1, "0123456789")] != '\0' || path_exists(out_desc->port.text))
        return STATUS_OK;
    *last = '\0';
    TRY(text_to_choice(last + 1, "the baud rate", bauds, &(int){0}, why));
    return text_to_int(last + 1, "the baud rate", 1, INT_MAX, &out_desc->baud, why);
}
