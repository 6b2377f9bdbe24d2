/* Messages for the user, on standard error. Results go to standard output instead. */
#pragma once

/* Prints "ood: " and one line. Safe from any thread. */
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Drops what is written to standard error until log_restore is given the result. For opening a device
 * whose library prints a page of complaints where the user needs one line. */
int log_silence(void);
void log_restore(int saved);
