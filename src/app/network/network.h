/* Joins a run to DIS and to chart plotters. Every call takes NULL, for a run with neither. */
#pragma once

#include "network_options.h"
#include "run/session.h"

struct network;

/* Gives NULL unless an option asks for something. Only a run that is paced by the clock listens. */
enum status network_open(const struct arguments *arguments, const struct exercise *exercise, bool paced,
                         struct network **out_network, struct why *why);
void network_close(struct network *network);

/* Before the first tick, and after each. */
void network_tick(struct network *network, const struct sim *sim);

/* After each frame's ticks. `held` is whether the run stands still, and `speed` its pace when it does not. */
void network_frame(struct network *network, struct session *session, bool held, double speed);

/* Takes the boat and the traffic off the network, and says what came and went. */
void network_leave(struct network *network, const struct sim *sim);
