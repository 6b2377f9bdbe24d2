/* The standard wording of orders, from standard.ini. The crew obeys many more wordings than these. */
#pragma once

#include "ood/orders/phrasebook.h"

/* Whether the words, which made the order, are in standard form. Numerals, punctuation and letter case
 * make no difference, and the station's call may be left out. */
bool standard_form_fits(const struct phrasebook *book, const struct order *order, const char *said);

/* Returns the order's standard wording. Where it has several, this is the one nearest to what was said. */
struct sentence standard_form_of(const struct phrasebook *book, const struct order *order, const char *said,
                                 enum own_kind own_kind);
