/* Numbers, sides and bells as they are said. */
#pragma once

#include "ood/orders/words.h"

/* Digit by digit, with zeros in front to fill `places`: "zero nine zero". */
struct sentence spell_digits(int number, int places);

/* "twenty five". From 100 up, digit by digit. */
struct sentence spell_count(int number);

/* "one knot", "ten knots". */
struct sentence spell_amount(int number, const char *unit);

/* "ten degrees", "full" or "hard". */
struct sentence spell_angle(int degrees);

/* Empty for no side. */
const char *spell_side(enum side side);

/* "port side" or "starboard side"; empty for no side. */
const char *spell_board(enum side side);

/* "two short blasts", "one prolonged blast". */
struct sentence spell_blasts(int blasts);

/* What follows "all". */
const char *spell_bell(enum bell bell);

/* Adds a part, after the separator if it is not the first. An empty part adds nothing. */
void sentence_add(struct sentence *sentence, const char *separator, const char *part);
