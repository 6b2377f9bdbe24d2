/* ood bench --latency */
#pragma once

#include "bench.h"

/* Moves an emulated opentrack head, over the loopback network, in front of the loop that a run uses. */
enum status bench_latency(const struct frames_desc *desc, struct figures *figures, struct why *why);
