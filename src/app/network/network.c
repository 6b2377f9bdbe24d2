#include "network.h"

#include <stdlib.h>

#include "network_plotters.h"
#include "network_vessels.h"
#include "ood/base/clock.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"

#define LAG_ALLOWED_S 0.5

struct network {
    struct dis *dis; /* May be NULL */
    char marking[PDU_MARKING_LENGTH + 1];
    struct plotters plotters;

    /* The exercise's clock is the simulation's, plus the time that the simulation has stood still. */
    double idle_s;
    double due_s; /* Where the wall clock says that it should be */
    int64_t frame_ns;
    bool was_held;

    struct vessel vessels[TRAFFIC_MAX + 1];
};

enum status network_open(const struct arguments *arguments, const struct exercise *exercise, bool paced,
                         struct network **out_network, struct why *why)
{
    *out_network = NULL;
    struct dis_desc desc;
    struct network *network = memory_new(1, sizeof *network);
    enum status status = network_options_dis(arguments, &desc, network->marking, why);
    if (status == STATUS_OK && desc.listens && !paced) {
        log_line("a headless run listens for DIS only with --realtime");
        desc.listens = false;
    }
    if (status == STATUS_OK && (desc.listens || desc.destination_count > 0)) {
        desc.projection = exercise->harbor->projection;
        desc.obeys_freeze = exercise->scenario.obey_freeze;
        status = dis_open(&desc, &network->dis, why);
    }
    if (status == STATUS_OK)
        status = plotters_open(arguments, &exercise->harbor->projection, &network->plotters, why);
    if (status == STATUS_OK && (network->dis || network->plotters.feed))
        *out_network = network;
    else
        network_close(network);
    return status;
}

void network_close(struct network *network)
{
    if (!network)
        return;
    dis_close(network->dis);
    plotters_close(&network->plotters);
    free(network);
}

static struct dis_time time_of(const struct network *network, const struct sim *sim)
{
    return network_time(ticks_to_seconds(sim->tick) + network->idle_s);
}

static void publish(struct network *network, const struct sim *sim, bool frozen)
{
    const size_t count = network_vessels(sim, network->marking, false, network->vessels);
    dis_publish(network->dis, network->vessels, count, frozen, time_of(network, sim));
}

static void feed_plotters(struct network *network, const struct sim *sim)
{
    const size_t count = network_vessels(sim, network->marking, true, network->vessels);
    const struct snapshot snapshot = sim_snapshot(sim);
    const struct instruments instruments = {
        .utc_s = sim->setup.start_utc_s + ticks_to_seconds(sim->tick),
        .motion = network->vessels[0].motion,
        .water_speed_kn = snapshot.speed_kn,
        .rudder_deg = snapshot.rudder_deg,
        .depth_ft = snapshot.depth_ft,
        .draft_ft = sim->setup.boat->hull.draft_ft,
    };
    feed_send(network->plotters.feed, &instruments, network->vessels + 1, count - 1);
}

void network_tick(struct network *network, const struct sim *sim)
{
    if (!network)
        return;
    if (network->frame_ns == 0)
        network->frame_ns = clock_now_ns();
    if (network->dis && sim->tick % TICKS_BETWEEN_SAMPLES == 0)
        publish(network, sim, false);
    if (network->plotters.feed && sim->tick % TICKS_PER_SECOND == 0)
        feed_plotters(network, sim);
}

/* The ticks lag the wall clock by a frame or so; any more, and the run was held or the machine stalled. */
static void keep_time(struct network *network, const struct sim *sim, bool held, double speed)
{
    const int64_t now_ns = clock_now_ns();
    network->due_s += speed * (double)(now_ns - network->frame_ns) / NS_PER_S;
    network->frame_ns = now_ns;
    const double behind_s = network->due_s - ticks_to_seconds(sim->tick) - network->idle_s;
    if (behind_s > (held ? 0.0 : LAG_ALLOWED_S * speed))
        network->idle_s += behind_s;
}

void network_frame(struct network *network, struct session *session, bool held, double speed)
{
    if (!network || !network->dis || session_is_over(session))
        return;
    const struct sim *sim = &session->sim;
    keep_time(network, sim, held, speed);
    const struct dis_time now = time_of(network, sim);
    const enum dis_command command = dis_receive(network->dis, now);
    if (command != DIS_CARRY_ON && (command == DIS_FREEZE) != sim->frozen)
        network_direct(session, command == DIS_FREEZE ? "freeze" : "resume");
    if (held)
        publish(network, sim, true);
    else
        network_hand_over(dis_roster(network->dis), now, network->was_held, session);
    network->was_held = held;
}

void network_leave(struct network *network, const struct sim *sim)
{
    if (!network || !network->dis)
        return;
    publish(network, sim, false);
    dis_publish(network->dis, NULL, 0, false, time_of(network, sim));
    network_log_counts(network->dis);
}
