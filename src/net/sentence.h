#pragma once

#include "ood/net/nmea.h"

/* The format gives all from the '$' or '!' up to the '*'. */
void sentences_add(struct sentences *sentences, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
