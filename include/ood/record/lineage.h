/* A run that carries on from a moment of another. */
#pragma once

#include <stdint.h>

#include "ood/base/status.h"

/* Copies into a new run file all that its parent recorded before that tick, and names the parent in it.
 * Findings are left out, since a finding's tick is not when it was made. */
enum status run_file_inherit(const char *path, const char *parent_path, int64_t tick, struct why *why);
