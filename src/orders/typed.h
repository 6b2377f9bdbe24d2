/* Typed text as the words that would be spoken. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    TYPED_MAX_WORDS = 32,
    TYPED_MAX_LETTERS = 24,
};

struct typed {
    char words[TYPED_MAX_WORDS][TYPED_MAX_LETTERS];
    size_t count;
};

/* Lower case, with punctuation dropped and numerals spelt out. False when there is too much of it. */
bool typed_read(const char *text, struct typed *out_typed);
