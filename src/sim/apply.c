/* What each command does. */
#include <glib.h>
#include <string.h>

#include "alongside/alongside.h"
#include "crew/crew.h"
#include "crew/team.h"
#include "ood/base/text.h"
#include "ood/world/named.h"
#include "own_ship.h"
#include "real_ship.h"
#include "training/judge.h"
#include "training/training.h"

static enum report_kind answer_to_refusal(enum order_kind kind)
{
    return kind == ORDER_ILLEGAL_HEADING  ? REPORT_ILLEGAL_HEADING
           : kind == ORDER_ILLEGAL_RUDDER ? REPORT_ILLEGAL_RUDDER
                                          : REPORT_SAY_AGAIN;
}

bool sim_query_stands(const struct sim *sim)
{
    return sim->queried.kind == ORDER_CONN && sim_seconds_since(sim, sim->queried_tick) <= QUERY_STANDS_S;
}

static bool has_navigator(const struct sim *sim)
{
    return sim->setup.navigator != NAVIGATOR_ABSENT || team_holds(&sim->world.team, ROLE_NAVIGATOR);
}

/* "Bearing to" is the navigator's question, unless it is about a contact that he has no way to know. */
static bool is_for_coordinator(struct sim *sim, const struct order *order)
{
    if (order->kind != ORDER_ASK_NAVIGATOR || order->number != QUESTION_BEARING_OF)
        return false;
    if (vessel_named(&sim->world, order->name))
        return !has_navigator(sim);
    return strncmp(order->name, "contact ", strlen("contact ")) == 0;
}

static void apply_order(struct sim *sim, const struct command *command)
{
    struct order confirmed;
    const struct order *order = helmsman_settle_query(sim, command, &confirmed);
    if (!order)
        return;
    struct world_state *world = &sim->world;
    struct reports *reports = &world->events.reports;
    struct report answer = {.kind = REPORT_REPEAT_BACK, .order = *order};
    if (order_is_refusal(order)) {
        answer.kind = answer_to_refusal(order->kind);
        reports_add(reports, answer);
        return;
    }
    if (world->follows_real_ship &&
        (order_class(order->kind) == ORDER_CLASS_HELM || order_class(order->kind) == ORDER_CLASS_DECK)) {
        reports_add(reports, (struct report){.kind = REPORT_REAL_SHIP});
        return;
    }
    const struct mishearing heard = casualties_hear(sim, order);
    if (order_class(order->kind) == ORDER_CLASS_HELM && team_holds(&world->team, ROLE_HELM)) {
        helm_person_hear(sim, &heard.done, command->age_ticks, reports);
    } else if (order_class(order->kind) == ORDER_CLASS_HELM) {
        helmsman_hear(sim, &heard.done, &heard.repeated, command->age_ticks, reports);
    } else if (order_class(order->kind) == ORDER_CLASS_DECK) {
        alongside_hear(sim, order, reports);
    } else if (order->kind == ORDER_SAY_AGAIN) {
        answer = sim->last_reports[order->number];
        answer.repeated = true;
        reports_add(reports, answer);
    } else if (order->kind == ORDER_EXIT) {
        world->outcome = world->outcome == OUTCOME_COMPLETED ? OUTCOME_COMPLETED : OUTCOME_STOPPED;
    } else if (order_class(order->kind) == ORDER_CLASS_CONTACT) {
        coordinator_answer(sim, order, reports);
    } else if (is_for_coordinator(sim, order)) {
        answer.order.kind = ORDER_ASK_COORDINATOR;
        answer.order.number = CONTACT_BEARING;
        coordinator_answer(sim, &answer.order, reports);
    } else if (order->kind == ORDER_ASK_NAVIGATOR && has_navigator(sim)) {
        navigator_answer(sim, order, reports);
    } else if (order->kind != ORDER_WHISTLE || !team_holds(&world->team, ROLE_LOOKOUT)) {
        /* The scripted lookout acknowledges an order for the whistle, so a person there leaves that unsaid.
         */
        answer.kind = order->kind == ORDER_ASK_NAVIGATOR
                          ? REPORT_NO_NAVIGATOR
                          : tools_apply(&world->tools, sim->setup.harbor, sim_card(sim), order);
        reports_add(reports, answer);
    }
    machinery_hear(sim, order, reports);
    if (order_class(order->kind) == ORDER_CLASS_SIGNAL) {
        signals_hear(sim, order, reports);
        judge_hear(sim, order);
    }
    if (order->kind == ORDER_CALL_ME)
        world->address = (enum honorific)order->number;
    else if (order->kind == ORDER_COLLISION_ALARM)
        reports_add(reports, (struct report){.kind = REPORT_COLLISION_ALARM});
    else if (order->kind == ORDER_GENERAL_ALARM)
        reports_add(reports, (struct report){.kind = REPORT_GENERAL_ALARM});
}

static enum status find_move(const struct sim_setup *setup, const struct command *command,
                             struct motion *out_motion, struct why *why)
{
    *out_motion = command->move;
    struct named_start start = command->move_to;
    if (start.place[0]) {
        struct vec2 position;
        TRY(named_start_locate(&start, setup->harbor, &setup->harbor->cards[setup->direction], &position,
                               why));
        *out_motion = motion_steady(position, start.heading_deg,
                                    start.abeam ? motion_speed_kn(&setup->start) : start.speed_kn);
    }
    return setup_is_afloat(setup, out_motion) ? STATUS_OK
                                              : why_bad_input(why, "she would be aground at %.0f,%.0f",
                                                              out_motion->position.x, out_motion->position.y);
}

enum status sim_check(const struct sim_setup *setup, const struct command *command, struct why *why)
{
    const struct card *card = &setup->harbor->cards[setup->direction];
    if (command->kind == COMMAND_MOVE)
        return find_move(setup, command, &(struct motion){0}, why);
    if (command->kind == COMMAND_VESSEL)
        return directing_check(setup, &command->vessel, why);
    if (command->kind == COMMAND_LEG && card_find_leg(card, command->leg_deg, 0) < 0)
        return why_bad_input(why, "the card has no leg %03d", command->leg_deg);
    return command->kind == COMMAND_CASUALTY
               ? casualty_plan_check(&command->casualty, setup->harbor, card, why)
               : STATUS_OK;
}

static void move_to_leg(struct sim *sim, int course_deg)
{
    const struct leg *leg = &sim_card(sim)->legs[card_find_leg(sim_card(sim), course_deg, 0)];
    own_ship_move(sim,
                  motion_steady(leg->centerline.from, leg->course_deg, motion_speed_kn(&sim->setup.start)));
}

static enum status move(struct sim *sim, const struct command *command, struct why *why)
{
    struct motion motion;
    TRY(find_move(&sim->setup, command, &motion, why));
    own_ship_move(sim, motion);
    return STATUS_OK;
}

/* A vessel gives her name, unless the instructor's own words do. */
static enum status dictate(struct sim *sim, const struct dictation *dictation, struct why *why)
{
    struct contact *contact = NULL;
    if (dictation->vessel[0])
        TRY(directing_find(sim, dictation->vessel, &contact, why));
    struct sentence words = dictation->words;
    if (contact && !strcasestr(words.text, "this is")) {
        if (!text_format(words.text, sizeof words.text, "%s, this is %s. %s",
                         own_kind_name(own_kind_of(sim->setup.boat)), SHIP_OF(sim, contact)->name,
                         dictation->words.text))
            return why_bad_input(why, "with her name, that is longer than %zu bytes", sizeof words.text - 1);
        words.text[0] = g_ascii_toupper(words.text[0]);
    }
    sim->world.dictated[dictation->speaker] = words;
    reports_add(&sim->world.events.reports,
                (struct report){.kind = REPORT_DICTATED, .order.number = (int)dictation->speaker});
    return STATUS_OK;
}

static enum status direct_casualty(struct sim *sim, const struct command *command, struct why *why)
{
    if (sim->casualties.directed_count == CASUALTY_RANDOM)
        return why_bad_input(why, "too many casualties are already waiting to happen");
    sim->casualties.directed[sim->casualties.directed_count++] = command->casualty;
    if (command->casualty.kind != CASUALTY_RANDOM)
        sim->world.casualties[command->casualty.kind].due = true;
    return STATUS_OK;
}

enum status sim_apply(struct sim *sim, const struct command *command, struct why *why)
{
    struct environment *environment = &sim->world.environment;
    sim_clear_events(sim);
    TRY(sim_check(&sim->setup, command, why));
    if (sim->world.follows_real_ship && (command->kind == COMMAND_MOVE || command->kind == COMMAND_LEG))
        return why_bad_input(why, "the own ship follows a real ship, and cannot be moved");
    switch (command->kind) {
    case COMMAND_GAZE:
        if (command->role == ROLE_CONN)
            sim->world.head = command->gaze;
        else if (role_has_post(command->role))
            sim->world.team.roles[command->role].head = command->gaze;
        return STATUS_OK;
    case COMMAND_FOLLOW:
        real_ship_take_report(sim, &command->follow);
        break;
    case COMMAND_RECEPTION:
        sim->world.reception = command->reception;
        return STATUS_OK;
    case COMMAND_REMOTE:
    case COMMAND_AIS:
        return traffic_report_remote(sim, &command->ship, why);
    case COMMAND_GONE:
        traffic_forget_remote(sim, command->ship.id);
        return STATUS_OK;
    case COMMAND_ORDER:
        if (command->role != ROLE_CONN && role_has_post(command->role))
            team_use_tools(sim, command->role, &command->order);
        else
            apply_order(sim, command);
        break;
    case COMMAND_FREEZE:
    case COMMAND_RESUME:
        sim->world.frozen = command->kind == COMMAND_FREEZE;
        break;
    case COMMAND_NOTE:
        break;
    case COMMAND_MOVE:
        TRY(move(sim, command, why));
        break;
    case COMMAND_LEG:
        move_to_leg(sim, command->leg_deg);
        break;
    case COMMAND_CUE:
        environment->cues[command->cue.which] = command->cue.on;
        /* A cue that the instructor turns on must not start out faded. */
        if (command->cue.on)
            sim->recent_error_yd = fmax(sim->recent_error_yd, OFF_TRACK_LIMIT_YD);
        break;
    case COMMAND_VISIBILITY:
        environment->weather.visibility_yd = command->amount;
        break;
    case COMMAND_CLOUD:
        environment->weather.cloud = command->amount;
        break;
    case COMMAND_RAIN:
        environment->weather.rain = command->amount;
        break;
    case COMMAND_WIND:
        environment->weather.wind = command->flow;
        break;
    case COMMAND_CURRENT:
        sim->setup.water.set_deg = command->flow.bearing_deg;
        sim->setup.water.drift_kn = command->flow.speed_kn;
        sim->setup.tidal_current = false;
        break;
    case COMMAND_CASUALTY:
        TRY(direct_casualty(sim, command, why));
        break;
    case COMMAND_CLEAR:
        TRY(casualties_clear(sim, command->cleared, why));
        break;
    case COMMAND_TIME:
        environment->clock_shift_s =
            time_of_day_utc_s(command->time, sim->setup.start_utc_s, &sim->setup.harbor->projection) -
            (sim->setup.start_utc_s + ticks_to_seconds(sim->world.tick));
        break;
    case COMMAND_VESSEL:
        TRY(directing_apply(sim, &command->vessel, why));
        break;
    case COMMAND_SAY:
        TRY(dictate(sim, &command->dictation, why));
        break;
    default:
        TRY(team_apply(sim, command, why));
        break;
    }
    own_ship_publish(sim);
    return STATUS_OK;
}
