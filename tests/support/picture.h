/* Screenshots in the scratch folder. */
#pragma once

/* The mean difference of two PNG files of one size, in levels of 255. */
double picture_difference(const char *first, const char *second);
