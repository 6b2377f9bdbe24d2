#pragma once

#include "bench.h"

/* Imports the cells along the route, loads the result, and draws it beside the default harbor. */
enum status bench_import(const char *cells, const char *route, const struct frames_desc *frames,
                         struct figures *figures, struct why *why);
