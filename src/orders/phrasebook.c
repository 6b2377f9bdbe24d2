#include <stdlib.h>

#include "book.h"
#include "ood/base/memory.h"
#include "ood/base/path.h"

static enum status read_files(struct phrasebook *book, struct why *why)
{
    struct document document;
    TRY(document_read(path_join(book->folder, "orders.gram").text, &document, why));
    enum status status = grammar_read(&document, &book->grammar, why);
    document_free(&document);
    TRY(status);
    TRY(document_read(path_join(book->folder, "crew.ini").text, &document, why));
    status = wording_read(&document, book, why);
    document_free(&document);
    return status;
}

enum status phrasebook_load(const char *folder, struct phrasebook **out_book, struct why *why)
{
    struct phrasebook *book = memory_new(1, sizeof *book);
    book->folder = memory_copy_text(folder ? folder : path_resource("grammar").text);
    const enum status status = read_files(book, why);
    if (status != STATUS_OK) {
        phrasebook_free(book);
        book = NULL;
    }
    *out_book = book;
    return status;
}

void phrasebook_free(struct phrasebook *book)
{
    if (!book)
        return;
    for (size_t i = 0; i < book->wording_count; i++)
        free(book->wordings[i].text);
    free(book->wordings);
    grammar_free(&book->grammar);
    free(book->folder);
    free(book);
}

const char *phrasebook_folder(const struct phrasebook *book)
{
    return book->folder;
}
