/* The shipped lessons, and how far a trainee has got. */
#pragma once

#include <jansson.h>

/* An object with "trainee", "lessons" and "next". NULL stands for whoever sailed last. */
json_t *course_progress(const char *trainee);
void course_print(const json_t *progress);
