/* What ood validate prints. */
#pragma once

#include "ood/debrief/validate.h"

/* What matters most comes last, nearest the prompt. `cards` is NULL, or the inbound and outbound ones. */
void validation_print(const struct passage *passage, const struct findings *findings,
                      const struct document *cards);

void validation_print_json(const struct passage *passage, const struct findings *findings, bool with_cards);
