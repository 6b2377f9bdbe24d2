/* One place that sentences go. */
#pragma once

#include "ood/net/feed.h"

struct outlet;

enum status outlet_open_udp(const struct address *to, struct outlet **out_outlet, struct why *why);
enum status outlet_open_tcp(const struct address *at, struct outlet **out_outlet, struct why *why);
enum status outlet_open_file(const char *path, struct outlet **out_outlet, struct why *why);
struct outlet *outlet_open_line(const struct feed_line *line);
void outlet_close(struct outlet *outlet);

/* The text is whole sentences, the most needed first. No reader ever gets part of one. */
void outlet_send(struct outlet *outlet, const char *text);
