/* ood bench --speech */
#pragma once

#include <stdbool.h>

#include "ood/base/status.h"

/* Hears every clip that the manifest lists, and prints the accuracy and the delay. The manifest is a table
 * with the columns `file` and `text` ("-" for a clip to be refused), and perhaps `kind` and `speaker`. */
enum status bench_speech(const char *manifest, bool json, struct why *why);
