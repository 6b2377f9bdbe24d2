/* A run in progress, with no devices: every order comes in by one door, and all that happens is recorded. */
#pragma once

#include "ood/record/recorder.h"
#include "ood/sim/officer.h"
#include "ood/speech/listener.h"
#include "ood/view/trail.h"
#include "script.h"
#include "station/moment.h"
#include "track_log.h"

/* Who wants to know what is said. */
struct audience {
    /* `report` is NULL for the officer's own words, and the instructor's. */
    void (*hear)(const struct event *event, const struct report *report, void *context);
    void *context;
};

/* All of it is borrowed. */
struct session_desc {
    const struct exercise *exercise;
    struct sim_setup setup;
    const struct phrasebook *book;
    struct recorder *recorder; /* May be NULL */
    struct script script;
    bool autopilot;
    /* A script's clips go to the listener if there is one, and are otherwise heard in step. */
    struct listener *listener;
    struct recognizer *recognizer;
    struct audience audience;
};

enum {
    SESSION_PATH_POINTS = 21,
    SESSION_PATH_STEP_S = 3,
};

struct session {
    struct session_desc desc;
    struct sim sim;
    struct motion motion_before; /* A tick ago */
    struct head_pose head;       /* The caller keeps it up to date */
    struct officer officer;
    size_t script_given;
    struct scorer *scorer;
    struct trail trail;
    struct track_log track;
    int utterances, utterances_accepted;
    struct finding *findings;
    size_t finding_count;
    struct scenery recorded_scenery;
    struct contact contacts[TRAFFIC_MAX]; /* These two are the last moment's */
    struct vec2 path[SESSION_PATH_POINTS];
};

/* Gives the orders that are due at time 0. */
struct session *session_new(const struct session_desc *desc);
void session_free(struct session *session);

/* For a session that has sailed a recorded run again: from now on it is as `desc` says. The script's earlier
 * lines are passed over. */
void session_hand_over(struct session *session, const struct session_desc *desc);

/* Makes the session the other one, which is used up. */
void session_replace(struct session *session, struct session *other);

bool session_is_over(const struct session *session);

/* `said` is the officer's own wording; NULL for the standard one. */
void session_order(struct session *session, const struct order *order, const char *said,
                   enum input_source source);

/* Takes a line for sim_direct, from SOURCE_INSTRUCTOR or SOURCE_NETWORK. A refused line is not recorded. */
enum status session_direct(struct session *session, const char *line, enum input_source source,
                           struct why *why);

/* Takes what the recognizer made of a clip. Its tag is the tick at which it ended. */
void session_hear(struct session *session, const struct utterance *utterance);

struct speech_context session_speech_context(const struct session *session);

/* Advances one tick, and gives the script's and the autopilot's orders. */
void session_step(struct session *session);

/* That part of the way from the tick before to the present one. It lasts until the next is asked for. */
struct moment session_moment(struct session *session, double part);

/* Ends the run where it stands, unless it has ended, and records its last state. Call it once. */
struct score session_finish(struct session *session);
