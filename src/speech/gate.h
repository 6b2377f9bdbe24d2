/* Cuts utterances out of the microphone's stream, by the key or by the speech itself. It has no clock and no
 * thread: a position is a count of samples since the start. */
#pragma once

#include "ood/speech/listener.h"

enum {
    GATE_FRAME_SAMPLES = CLIP_RATE_HZ / 100,
    GATE_HISTORY_FRAMES = 200,
    GATE_RING_SAMPLES = CLIP_RATE_HZ * CLIP_MAX_SECONDS,
};

#define GATE_SILENCE_DB (-90.0)
#define GATE_TYPICAL_SPEECH_DB (-22.0)

enum gate_state {
    GATE_IDLE,
    GATE_HELD,
    GATE_RELEASED, /* And waiting for the last word to end */
    GATE_HANDS_FREE,
};

/* Tells one state of an utterance from another: while it stays the same, nothing more has been said. */
struct gate_mark {
    int64_t start;
    int64_t speech_end;
};

/* Set the first two fields, and zero the rest. */
struct gate {
    bool hands_free;
    double usual_db; /* The crest of this speaker's orders */
    enum gate_state state;
    struct gate_mark mark;
    int64_t position;
    int64_t released_at;
    int64_t last_end;
    int speech_run; /* Loud frames in a row */
    int clipped_samples;
    double loudest_db; /* Of the utterance, below full scale */
    double crest_db;   /* The same, weighted as the history is */
    double meter_db;
    double history_db[GATE_HISTORY_FRAMES]; /* Weighted towards the consonants and away from wind */
    double floor_db;
    enum level_warning warning;
    int64_t warned_at;
    int16_t ring[GATE_RING_SAMPLES];
};

/* Returns true when an utterance has ended. Copy it, and close the gate. */
bool gate_feed(struct gate *gate, const int16_t *samples, size_t count);

/* A press just after a release carries the same utterance on. */
void gate_press(struct gate *gate);
void gate_release(struct gate *gate);

/* The speaker has stopped, perhaps for good, so decoding could start. */
bool gate_in_pause(const struct gate *gate);

/* The utterance so far. The caller frees it. */
struct clip gate_copy(const struct gate *gate);
void gate_close(struct gate *gate);

/* Leaves `open` false. */
struct microphone_level gate_level(const struct gate *gate);
