/* Between the simulation's contacts and the network's vessels. */
#pragma once

#include "ood/net/dis.h"
#include "run/session.h"

/* The boat, as entity 1, and then the scenario's traffic; with `remote_too`, all that moves. `out_vessels`
 * has room for one more than the contacts. */
size_t network_vessels(const struct sim *sim, const char *marking, bool remote_too,
                       struct vessel *out_vessels);

struct contact network_contact(const struct vessel *vessel);
int64_t network_contact_id(uint64_t vessel_id);

void network_direct(struct session *session, const char *line);

/* Gives the session the roster's news, as recorded inputs. */
void network_hand_over(struct roster *roster, struct dis_time now, bool all, struct session *session);

/* By the machine's clocks. */
struct dis_time network_time(double exercise_s);

/* One line on standard error. */
void network_log_counts(const struct dis *dis);
