#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* libFuzzer's name. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* A failed cmocka assertion outside a test would only exit, which the fuzzer takes less well. */
#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "Not true: %s\n", #condition), abort()))
