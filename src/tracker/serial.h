/* A serial line, through libserialport: eight bits, no parity, one stop bit, no flow control. */
#pragma once

#include <stddef.h>

#include "ood/base/status.h"

struct serial;

enum status serial_open(const char *path, int baud, struct serial **out_serial, struct why *why);
void serial_close(struct serial *serial);

enum status serial_send(struct serial *serial, const char *text, struct why *why);

/* Returns as soon as anything has come, or with nothing after the timeout. Fails once the device is gone. */
enum status serial_receive(struct serial *serial, char *out_bytes, size_t size, unsigned timeout_ms,
                           size_t *out_count, struct why *why);
void serial_discard_input(struct serial *serial);
