/* Reading a text file, whatever its encoding and line endings. */
#include "ood/base/document.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ood/base/memory.h"
#include "ood/base/path.h"
#include "ood/base/text.h"

/* Always followed by a zero byte. */
struct bytes {
    char *data;
    size_t size;
};

/* Reads to the end rather than asking the size, so that a pipe works too. */
static enum status read_bytes(FILE *file, struct bytes *out_bytes, struct why *why)
{
    for (size_t capacity = 1 << 14; !feof(file); capacity *= 2) {
        out_bytes->data = memory_resize(out_bytes->data, capacity + 2, 1);
        out_bytes->size += fread(out_bytes->data + out_bytes->size, 1, capacity + 1 - out_bytes->size, file);
        out_bytes->data[out_bytes->size] = '\0';
        if (ferror(file))
            return why_bad_input(why, "%s", strerror(errno));
        if (out_bytes->size > DOCUMENT_MAX_BYTES)
            return why_bad_input(why, "the file is over the limit of %d MiB", DOCUMENT_MAX_BYTES >> 20);
    }
    return STATUS_OK;
}

/* NULL for UTF-8. Without a byte-order mark, UTF-16 shows in the zero half of its first character. */
static const char *guess_encoding(struct bytes bytes)
{
    const unsigned char *start = (const unsigned char *)bytes.data;
    if (bytes.size >= 2 && ((start[0] == 0xFF && start[1] == 0xFE) || (start[0] && !start[1])))
        return "UTF-16LE";
    if (bytes.size >= 2 && ((start[0] == 0xFE && start[1] == 0xFF) || (!start[0] && start[1])))
        return "UTF-16BE";
    return text_is_utf8(bytes.data) ? NULL : "WINDOWS-1252";
}

static bool convert_to_utf8(const char *encoding, struct bytes *bytes)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    const size_t capacity = bytes->size * 3;
    char *converted = memory_new(capacity + 1, 1);
    char *from = bytes->data;
    char *to = converted;
    size_t room = capacity;
    const bool whole = iconv(converter, &from, &bytes->size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    free(bytes->data);
    *bytes = (struct bytes){converted, capacity - room};
    return whole;
}

/* What word processors and spreadsheets put in place of plain characters. */
static const struct {
    const char *found;
    const char *plain;
} substitutes[] = {
    {"\r\n", "\n"},  {"\r", "\n"},     {"\uFEFF", ""},   {"\u200B", ""},  {"\u00A0", " "},
    {"\u202F", " "}, {"\u201C", "\""}, {"\u201D", "\""}, {"\u2212", "-"}, {"\x1A", ""},
};

static void make_plain(char *text)
{
    char *to = text;
    for (const char *from = text; *from;) {
        size_t i = *from >= ' ' && *from <= '~' ? COUNT_OF(substitutes) : 0;
        while (i < COUNT_OF(substitutes) &&
               strncmp(from, substitutes[i].found, strlen(substitutes[i].found)) != 0)
            i++;
        if (i == COUNT_OF(substitutes)) {
            *to++ = *from++;
        } else {
            from += strlen(substitutes[i].found);
            to = mempcpy(to, substitutes[i].plain, strlen(substitutes[i].plain));
        }
    }
    *to = '\0';
}

static enum status decode(struct bytes *bytes, struct why *why)
{
    const char *encoding = guess_encoding(*bytes);
    if ((encoding && !convert_to_utf8(encoding, bytes)) || strlen(bytes->data) != bytes->size)
        return why_bad_input(why, "this is not a text file");
    make_plain(bytes->data);
    return STATUS_OK;
}

enum status document_read(const char *path, struct document *out_document, struct why *why)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return why_bad_input(why, "%s: %s", path, strerror(errno));
    struct bytes bytes = {memory_new(1, 1), 0};
    enum status status = read_bytes(file, &bytes, why);
    fclose(file);
    if (status == STATUS_OK)
        status = decode(&bytes, why);
    if (status != STATUS_OK) {
        free(bytes.data);
        why_prefix(why, "%s", path);
        return status;
    }
    *out_document = (struct document){memory_copy_text(path), bytes.data};
    return STATUS_OK;
}

enum status document_save(const char *path, const char *text, struct why *why)
{
    const struct path draft = path_format("%s.%d.part", path, (int)getpid());
    FILE *file = fopen(draft.text, "wxe");
    if (!file)
        return why_failed(why, "%s: %s", path, strerror(errno));
    const bool written = fputs(text, file) >= 0;
    if (fclose(file) == 0 && written && rename(draft.text, path) == 0)
        return STATUS_OK;
    why_set(why, "%s: %s", path, strerror(errno));
    remove(draft.text);
    return STATUS_FAILED;
}

struct document document_from_text(const char *name, const char *text)
{
    return (struct document){memory_copy_text(name), memory_copy_text(text)};
}

void document_free(struct document *document)
{
    free(document->name);
    free(document->text);
    *document = (struct document){0};
}
