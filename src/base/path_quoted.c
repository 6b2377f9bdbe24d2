#include <ctype.h>
#include <string.h>

#include "ood/base/path.h"
#include "ood/base/text.h"

static bool needs_quotes(const char *word)
{
    for (const unsigned char *letter = (const unsigned char *)word; *letter; letter++)
        if (!isalnum(*letter) && *letter < 0x80 && !strchr("._-/+,:@", *letter))
            return true;
    return false;
}

struct path path_quoted(const char *path)
{
    const bool printable = text_is_utf8(path) && !strpbrk(path, "\t\r\n");
    const bool quoted = !printable || needs_quotes(path);
    struct path word = path_format("%s%s", !printable ? "$'" : quoted ? "'" : "", path[0] == '-' ? "./" : "");
    for (const unsigned char *letter = (const unsigned char *)path; *letter; letter++) {
        if (!printable && (*letter < ' ' || *letter >= 0x80 || strchr("'\\", *letter)))
            text_append(word.text, sizeof word.text, "\\x%02x", *letter);
        else if (*letter == '\'')
            text_append(word.text, sizeof word.text, "'\\''");
        else
            text_append(word.text, sizeof word.text, "%c", *letter);
    }
    text_append(word.text, sizeof word.text, "%s", quoted ? "'" : "");
    return word;
}
