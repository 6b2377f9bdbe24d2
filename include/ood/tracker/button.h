/* Switches: the cure for their bounce, and one that is wired to a serial port. */
#pragma once

#include "ood/tracker/serial.h"

/* Zero is up. */
struct debouncer {
    bool down;
    bool differs;
    int64_t differs_since_ns;
};

/* Takes the contact's state, and returns the switch's: it follows once the contact has stayed put. */
bool debounce(struct debouncer *debouncer, bool contact, int64_t now_ns);

/* A switch between a modem line and the port's DTR or RTS, which are both raised. It is watched on a thread
 * of its own, and the port is opened again whenever it is lost. */
struct serial_button;

struct serial_button *serial_button_open(const char *port, enum serial_line line);
void serial_button_close(struct serial_button *button);

/* Up while the port is lost. */
bool serial_button_down(const struct serial_button *button);

/* True once for each change worth telling the user of. */
bool serial_button_poll_news(struct serial_button *button, struct why *out_news);

/* Opens the port, reads the switch once, and closes it. */
enum status serial_button_probe(const char *port, enum serial_line line, bool *out_down, struct why *why);
