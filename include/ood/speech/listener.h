/* The microphone and the recognizer, on a thread of their own. Call these from one thread; only
 * listener_close waits. */
#pragma once

#include "ood/speech/calibration.h"
#include "ood/speech/recognizer.h"

enum {
    LISTENER_TAIL_MS = 100 /* It listens at least this long after a release */
};

struct listener_desc {
    const struct phrasebook *book; /* Must outlast the listener */
    bool use_microphone;           /* Without one, it still takes clips */
    const char *device;            /* Part of a name, in any letter case; NULL for the default */
    bool hands_free;               /* Speech itself starts and ends an utterance, as well as the key */
    bool report_talk;              /* Hands-free, also report what was not meant as an order */
    const struct calibration *calibration; /* Copied; may be NULL. Its device is used if none is named */
};

struct utterance {
    struct hearing hearing;
    struct clip clip; /* The caller frees it */
    int64_t tag;     /* The caller's, from the release or the clip; see listener_set_context for hands-free */
    double delay_s;  /* From the release to the result */
    double crest_db; /* Below full scale; only for what the microphone heard */
};

enum level_warning {
    LEVEL_FINE,
    LEVEL_TOO_QUIET,
    LEVEL_CLIPPING,
};

struct microphone_level {
    bool open;                  /* There is a microphone, and it is delivering sound */
    bool talking;               /* The key is down, or hands-free speech is under way */
    double fill;                /* For a meter, 0 to 1: the trainee's usual voice reaches 0.75 */
    enum level_warning warning; /* About the latest utterance; it lapses after a few seconds */
};

struct listener;

/* The input devices. Not while a listener is open. */
struct name_list listener_devices(void);

/* Returns at once: the device and the model are opened behind it. */
struct listener *listener_open(const struct listener_desc *desc);
void listener_close(struct listener *listener);

/* True once for each thing that has gone wrong, such as no microphone or no model. Ask every frame. */
bool listener_poll_fault(struct listener *listener, struct why *why);

/* The push-to-talk key. Sound from just before the press and just after the release counts. With no
 * microphone they do nothing. */
void listener_press(struct listener *listener);
void listener_release(struct listener *listener, int64_t tag);

/* Instead of a release: throws away what the key has caught. */
void listener_cancel(struct listener *listener);

/* For the utterances that end from now on. Those that no key ends get this tag. */
void listener_set_context(struct listener *listener, const struct speech_context *context, int64_t tag);

/* Takes over the clip, and hears it as if it had just been spoken. */
void listener_submit(struct listener *listener, struct clip clip, int64_t tag);

/* Utterances come out in the order they ended. */
bool listener_poll(struct listener *listener, struct utterance *out_utterance);

struct microphone_level listener_level(struct listener *listener);
